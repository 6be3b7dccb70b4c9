"""Several threads on one module, `fork` after use, and Ctrl-C."""

import contextlib
import os
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import mlirite as ml
from mlirite.dialects import arith


def program(functions, ops=200):
    body = "".join(f"%v{index + 1} = arith.addi %v{index}, %c : i32\n" for index in range(ops))
    rest = f"(%v0: i32) -> i32 {{\n%c = arith.constant 1 : i32\n{body}return %v{ops} : i32\n}}\n"
    return "".join(f"func.func @f{index}{rest}" for index in range(functions))


def retry(call):
    while True:
        with contextlib.suppress(ml.BusyError):
            return call()
        time.sleep(0.001)


def test_threads_on_one_module_get_right_answers_or_busy_errors():
    module = ml.parse(program(4, ops=20))
    blocks = [function.regions[0].blocks[0] for function in module.body.operations]

    def work(block):
        for count in range(10):
            builder = retry(lambda: ml.Builder.at_start(block))
            retry(lambda: builder.create("test.mark", count=count))  # noqa: B023
            assert ml.parse(retry(module.to_bytecode)).symbols.keys() == {"f0", "f1", "f2", "f3"}
            retry(lambda: module.run_passes("cse"))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, blocks))
    for block in blocks:
        assert [op.properties["count"].value for op in block.walk("test.mark")] == list(range(9, -1, -1))


@pytest.mark.parametrize(
    "read",
    [
        lambda op: op.to_text(),
        lambda op: [it.name for it in op.walk()],
        lambda op: len(op.regions[0].blocks[0].operations),
        lambda op: op.verify(),
        lambda op: op.to_bytecode(compact=True),
        lambda op: (ml.lookup_symbol(op, "f0").name, op.to_text()),
        lambda op: ml.symbol_users(op),
    ],
)
def test_threads_read_one_lazy_module_together(read):
    eager = ml.parse(program(40, ops=50))
    module = ml.parse(eager.to_bytecode(), lazy=True)

    def work(number):
        if number % 10 == 5:
            module.to_bytecode()
        return read(module.symbols[f"f{number}"])

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(40))) == [read(op) for op in eager.body.operations]


def test_a_module_belongs_to_the_thread_of_its_driver():
    module, seen = ml.parse(program(1, ops=1)), []

    @ml.pattern(arith.AddIOp)
    def ask_another_thread(op, rewriter):
        with ThreadPoolExecutor(1) as pool:
            seen.extend([op.name, type(pool.submit(lambda: op.name).exception()), pool.submit(repr, op).result()])

    ml.walk_and_apply_patterns(module, [ask_another_thread])
    assert seen[:3] == ["arith.addi", ml.BusyError, "<operation of a busy module>"]


def test_long_work_releases_the_gil():
    module, is_done = ml.parse(program(20)), threading.Event()

    def work():
        while not is_done.is_set():
            module.to_text()

    def edit_until_refused():
        while worker.is_alive():
            module.attributes["test.edit"] = True

    (worker := threading.Thread(target=lambda: retry(work))).start()
    try:
        with pytest.raises(ml.BusyError):
            edit_until_refused()
    finally:
        is_done.set()
        worker.join()


@pytest.mark.posix
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_fork_after_threads_were_used(monkeypatch):
    monkeypatch.setenv("MLIRITE_THREADS", "2")
    module = ml.parse(program(100))
    twin = module.clone()
    twin.run_passes("cse")
    if (child := os.fork()) == 0:
        try:
            module.run_passes("cse")
            os._exit(int(module.to_text() != twin.to_text()))
        finally:
            os._exit(2)
    assert os.waitpid(child, 0)[1] == 0


@pytest.mark.posix
def test_a_signal_stops_a_pipeline_and_leaves_the_module_usable():
    module = ml.parse(program(10))
    ml.Builder.at_start(module.symbols["f0"].regions[0].blocks[0]).create(arith.ConstantOp, 12345)
    previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.2)
        with pytest.raises(KeyboardInterrupt):
            module.run_passes("strip-debuginfo," * 20_000 + "canonicalize", verify=False)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)
    assert "12345" in module.to_text()
