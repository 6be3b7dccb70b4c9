"""The mpi dialect, generated from its TableGen signatures by `scripts/bundle_dialects.py`."""

from enum import IntEnum

import mlirite as ml
from mlirite import traits
from mlirite._define.dialect import BundledDialect

_dialect = BundledDialect("mpi", allow_unknown_ops=True, allow_unknown_types=True)


class MPIErrorClassEnum(IntEnum):
    MPI_SUCCESS = 0
    MPI_ERR_ACCESS = 1
    MPI_ERR_AMODE = 2
    MPI_ERR_ARG = 3
    MPI_ERR_ASSERT = 4
    MPI_ERR_BAD_FILE = 5
    MPI_ERR_BASE = 6
    MPI_ERR_BUFFER = 7
    MPI_ERR_COMM = 8
    MPI_ERR_CONVERSION = 9
    MPI_ERR_COUNT = 10
    MPI_ERR_DIMS = 11
    MPI_ERR_DISP = 12
    MPI_ERR_DUP_DATAREP = 13
    MPI_ERR_ERRHANDLER = 14
    MPI_ERR_FILE = 15
    MPI_ERR_FILE_EXISTS = 16
    MPI_ERR_FILE_IN_USE = 17
    MPI_ERR_GROUP = 18
    MPI_ERR_INFO = 19
    MPI_ERR_INFO_KEY = 20
    MPI_ERR_INFO_NOKEY = 21
    MPI_ERR_INFO_VALUE = 22
    MPI_ERR_IN_STATUS = 23
    MPI_ERR_INTERN = 24
    MPI_ERR_IO = 25
    MPI_ERR_KEYVAL = 26
    MPI_ERR_LOCKTYPE = 27
    MPI_ERR_NAME = 28
    MPI_ERR_NO_MEM = 29
    MPI_ERR_NO_SPACE = 30
    MPI_ERR_NO_SUCH_FILE = 31
    MPI_ERR_NOT_SAME = 32
    MPI_ERR_OP = 33
    MPI_ERR_OTHER = 34
    MPI_ERR_PENDING = 35
    MPI_ERR_PORT = 36
    MPI_ERR_PROC_ABORTED = 37
    MPI_ERR_QUOTA = 38
    MPI_ERR_RANK = 39
    MPI_ERR_READ_ONLY = 40
    MPI_ERR_REQUEST = 41
    MPI_ERR_RMA_ATTACH = 42
    MPI_ERR_RMA_CONFLICT = 43
    MPI_ERR_RMA_FLAVOR = 44
    MPI_ERR_RMA_RANGE = 45
    MPI_ERR_RMA_SHARED = 46
    MPI_ERR_RMA_SYNC = 47
    MPI_ERR_ROOT = 48
    MPI_ERR_SERVICE = 49
    MPI_ERR_SESSION = 50
    MPI_ERR_SIZE = 51
    MPI_ERR_SPAWN = 52
    MPI_ERR_TAG = 53
    MPI_ERR_TOPOLOGY = 54
    MPI_ERR_TRUNCATE = 55
    MPI_ERR_TYPE = 56
    MPI_ERR_UNKNOWN = 57
    MPI_ERR_UNSUPPORTED_DATAREP = 58
    MPI_ERR_UNSUPPORTED_OPERATION = 59
    MPI_ERR_VALUE_TOO_LARGE = 60
    MPI_ERR_WIN = 61
    MPI_ERR_LASTCODE = 62


class MPIReductionOpEnum(IntEnum):
    MPI_OP_NULL = 0
    MPI_MAX = 1
    MPI_MIN = 2
    MPI_SUM = 3
    MPI_PROD = 4
    MPI_LAND = 5
    MPI_BAND = 6
    MPI_LOR = 7
    MPI_BOR = 8
    MPI_LXOR = 9
    MPI_BXOR = 10
    MPI_MINLOC = 11
    MPI_MAXLOC = 12
    MPI_REPLACE = 13


@_dialect.type("comm")
class CommType(ml.Type): ...


@_dialect.type("request")
class RequestType(ml.Type): ...


@_dialect.type("retval")
class RetvalType(ml.Type): ...


@_dialect.type("status")
class StatusType(ml.Type): ...


@_dialect.attribute("errclass", syntax="`<` $value `>`")
class MPIErrorClassEnumAttr(ml.Attribute):
    value: MPIErrorClassEnum


_COMM_RANK_SYNTAX = "`(` $comm `)` attr-dict `:` type(results)"


@_dialect.op(
    "allreduce",
    syntax=(
        "`(` $sendbuf `,` $recvbuf `,` $op `,` $comm `)` attr-dict `:` type($sendbuf) `,` type($recvbuf) (`->` "
        "type($retval)^)?"
    ),
)
class AllReduceOp(ml.Operation):
    sendbuf: ml.Operand = ml.operand(ml.MemRefType)
    recvbuf: ml.Operand = ml.operand(ml.MemRefType)
    op: MPIReductionOpEnum
    comm: ml.Operand = ml.operand(CommType)
    retval: ml.OptionalResult = ml.result(RetvalType)


@_dialect.op("barrier", syntax="`(` $comm `)` attr-dict (`->` type($retval)^)?")
class Barrier(ml.Operation):
    comm: ml.Operand = ml.operand(CommType)
    retval: ml.OptionalResult = ml.result(RetvalType)


@_dialect.op("comm_rank", traits=[traits.Pure], syntax=_COMM_RANK_SYNTAX)
class CommRankOp(ml.Operation):
    comm: ml.Operand = ml.operand(CommType)
    retval: ml.OptionalResult = ml.result(RetvalType)
    rank: ml.Result = ml.result(ml.i32)


@_dialect.op("comm_size", traits=[traits.Pure], syntax=_COMM_RANK_SYNTAX)
class CommSizeOp(ml.Operation):
    comm: ml.Operand = ml.operand(CommType)
    retval: ml.OptionalResult = ml.result(RetvalType)
    size: ml.Result = ml.result(ml.i32)


@_dialect.op("comm_split", syntax="`(` $comm `,` $color `,` $key `)` attr-dict `:` type(results)")
class CommSplitOp(ml.Operation):
    comm: ml.Operand = ml.operand(CommType)
    color: ml.Operand = ml.operand(ml.i32)
    key: ml.Operand = ml.operand(ml.i32)
    retval: ml.OptionalResult = ml.result(RetvalType)
    newcomm: ml.Result = ml.result(CommType)


@_dialect.op("comm_world", traits=[traits.Pure], syntax="attr-dict `:` type(results)")
class CommWorldOp(ml.Operation):
    comm: ml.Result = ml.result(CommType)


@_dialect.op("error_class", syntax="$val attr-dict `:` type($val)")
class ErrorClassOp(ml.Operation):
    val: ml.Operand = ml.operand(RetvalType)
    errclass: ml.Result = ml.result(RetvalType)


@_dialect.op("finalize", syntax="attr-dict (`:` type($retval)^)?")
class FinalizeOp(ml.Operation):
    retval: ml.OptionalResult = ml.result(RetvalType)


@_dialect.op("init", syntax="attr-dict (`:` type($retval)^)?")
class InitOp(ml.Operation):
    retval: ml.OptionalResult = ml.result(RetvalType)


@_dialect.op(
    "irecv",
    syntax=(
        "`(` $ref `,` $tag `,` $source `,` $comm`)` attr-dict `:` type($ref) `,` type($tag) `,` type($source)`->` "
        "type(results)"
    ),
)
class IRecvOp(ml.Operation):
    ref: ml.Operand = ml.operand(ml.MemRefType)
    tag: ml.Operand = ml.operand(ml.i32)
    source: ml.Operand = ml.operand(ml.i32)
    comm: ml.Operand = ml.operand(CommType)
    retval: ml.OptionalResult = ml.result(RetvalType)
    req: ml.Result = ml.result(RequestType)


@_dialect.op(
    "isend",
    syntax=(
        "`(` $ref `,` $tag `,` $dest `,` $comm`)` attr-dict `:` type($ref) `,` type($tag) `,` type($dest) `->` "
        "type(results)"
    ),
)
class ISendOp(ml.Operation):
    ref: ml.Operand = ml.operand(ml.MemRefType)
    tag: ml.Operand = ml.operand(ml.i32)
    dest: ml.Operand = ml.operand(ml.i32)
    comm: ml.Operand = ml.operand(CommType)
    retval: ml.OptionalResult = ml.result(RetvalType)
    req: ml.Result = ml.result(RequestType)


@_dialect.op(
    "recv",
    syntax=(
        "`(` $ref `,` $tag `,` $source `,` $comm `)` attr-dict `:` type($ref) `,` type($tag) `,` type($source) (`->` "
        "type($retval)^)?"
    ),
)
class RecvOp(ml.Operation):
    ref: ml.Operand = ml.operand(ml.MemRefType)
    tag: ml.Operand = ml.operand(ml.i32)
    source: ml.Operand = ml.operand(ml.i32)
    comm: ml.Operand = ml.operand(CommType)
    retval: ml.OptionalResult = ml.result(RetvalType)


@_dialect.op("retval_check", syntax="$val `=` $errclass attr-dict `:` type($res)")
class RetvalCheckOp(ml.Operation):
    val: ml.Operand = ml.operand(RetvalType)
    errclass: MPIErrorClassEnumAttr
    res: ml.Result = ml.result(ml.i1)


@_dialect.op(
    "send",
    syntax=(
        "`(` $ref `,` $tag `,` $dest `,` $comm `)` attr-dict `:` type($ref) `,` type($tag) `,` type($dest)(`->` "
        "type($retval)^)?"
    ),
)
class SendOp(ml.Operation):
    ref: ml.Operand = ml.operand(ml.MemRefType)
    tag: ml.Operand = ml.operand(ml.i32)
    dest: ml.Operand = ml.operand(ml.i32)
    comm: ml.Operand = ml.operand(CommType)
    retval: ml.OptionalResult = ml.result(RetvalType)


@_dialect.op("wait", syntax="`(` $req `)` attr-dict `:` type($req) (`->` type($retval) ^)?")
class Wait(ml.Operation):
    req: ml.Operand = ml.operand(RequestType)
    retval: ml.OptionalResult = ml.result(RetvalType)
