//! Compiles regions: in line, or to a [`Body`] that a kernel runs.

use mlirite_numeric::ensure;

use super::code::{Instruction, Source, Summary};
use super::{Body, Compiler, Label, Register, fault, fuse, liveness};
use crate::ir::{Block, HashSet, Ir, Op, Region, Result, Type, Value, interrupt, stack};

/// Bodies are run and dropped by recursion. Regions that are compiled in line do not count.
const MAX_NESTING: usize = 64;

type OnReturn<'r, 'a> = &'r mut dyn FnMut(&mut Compiler<'a>, Vec<Register>) -> Result<()>;

impl<'a> Compiler<'a> {
    /// A body for the kernel of the next step.
    pub fn region(&mut self, region: Region) -> Result<Body> {
        let entry = self.ir.entry_block(region).ok_or_else(|| fault("has an empty region"))?;
        self.draft_body(&self.ir.argument_types(entry).collect::<Vec<_>>(), &mut |compiler, arguments| {
            compiler.blocks(region, arguments, &mut |compiler, returned| {
                compiler.emit_return(&returned);
                Ok(())
            })
        })
    }

    /// A region that combines or compares single elements, as tensors of rank zero.
    pub fn element_region(&mut self, region: Region) -> Result<Body> {
        let ir = self.ir;
        let has_scalars = |block| {
            let mut types =
                ir.argument_types(block).chain(ir.last_op(block).into_iter().flat_map(|op| ir.operand_types(op)));
            types.all(|ty| ir.ty(ty).shape() == Some(&[]))
        };
        ensure!(ir.blocks(region).all(has_scalars), "can be evaluated only with a region of scalars");
        self.unobserved(|compiler| compiler.region(region))
    }

    /// Like [`Compiler::region`], of what `emit` emits. That gets the arguments, and gives what is returned.
    pub fn body(
        &mut self,
        inputs: &[Type],
        emit: impl FnOnce(&mut Self, &[Register]) -> Result<Vec<Register>>,
    ) -> Result<Body> {
        let mut emit = Some(emit);
        self.draft_body(inputs, &mut |compiler, arguments| {
            let returned = emit.take().map_or(Ok(Vec::new()), |emit| emit(compiler, arguments))?;
            compiler.emit_return(&returned);
            Ok(())
        })
    }

    fn draft_body(
        &mut self,
        inputs: &[Type],
        emit: &mut dyn FnMut(&mut Self, &[Register]) -> Result<()>,
    ) -> Result<Body> {
        ensure!(self.depth < MAX_NESTING, "cannot be evaluated inside {MAX_NESTING} other regions");
        let first_local = self.types.len() as u32;
        let arguments = self.temporaries(inputs.iter().copied())?;
        let outer = std::mem::take(&mut self.draft);
        self.depth += 1;
        let emitted = stack::deeper(|| emit(self, &arguments));
        self.depth -= 1;
        let draft = std::mem::replace(&mut self.draft, outer);
        let mut blocks = emitted.map(|()| draft.into_blocks())?;
        let summary = Summary::of(&blocks, &arguments, |register| self.type_of(register));
        fuse::fuse(&mut blocks, &self.types).map_err(|(error, source)| {
            self.has_blamed = true;
            source.blame(error, self.ir.interner())
        })?;
        let live = liveness::release_dead(&mut blocks, first_local);
        self.draft.captures.extend(live.iter().filter(|at| **at < first_local));
        let is_used = |argument: &Register| argument.datum().is_none_or(|at| live.binary_search(&at).is_ok());
        Ok(Body::new(arguments.into_iter().map(|it| Some(it).filter(is_used)).collect(), blocks, summary))
    }

    fn emit_return(&mut self, returned: &[Register]) {
        self.emit(Instruction::Return(returned.iter().map(|it| (*it).into()).collect()));
    }

    /// Emits a region of one block with these registers for its arguments, and gives those that it returns.
    pub fn inline(&mut self, region: Region, arguments: &[Register]) -> Result<Vec<Register>> {
        let block =
            self.ir.single_block(region).ok_or_else(|| fault("can be evaluated only with a region of one block"))?;
        self.bind_arguments(block, arguments)?;
        self.inline_ops(block)?.ok_or_else(|| fault("has a region that does not end in a return"))
    }

    /// [`Compiler::inline`], for a region that returns one value.
    pub fn inline_value(&mut self, region: Region, arguments: &[Register]) -> Result<Register> {
        let returned = self.inline(region, arguments)?;
        if let [value] = returned[..] { Ok(value) } else { Err(fault("expects its region to return one value")) }
    }

    /// Emits a region of any number of blocks, which puts what it returns in `results` and goes on at `next`.
    pub fn inline_into(&mut self, region: Region, results: &[Register], next: Label) -> Result<()> {
        if self.ir.entry_block(region).is_none() {
            self.jump(next);
            return Ok(());
        }
        self.blocks(region, &[], &mut |compiler, returned| {
            compiler.assign(results, &returned).map(|()| compiler.jump(next))
        })
    }

    /// Emits the ops of a block, and gives what it returns if it does.
    pub fn inline_ops(&mut self, block: Block) -> Result<Option<Vec<Register>>> {
        let ir = self.ir;
        let is_ordered = ir.block_region(block).is_none_or(|region| ir.has_ssa_dominance(region));
        let mut returned = None;
        for (position, op) in
            if is_ordered { ir.block_ops(block).collect() } else { in_order_of_use(ir, block) }.into_iter().enumerate()
        {
            interrupt::poll_at_element(position);
            ensure!(returned.is_none(), "has a return that does not end its block");
            if !is_ordered && ir.uses_own_result(op) {
                self.source = Source::of(ir, op);
                return Err(self.blame(fault("uses its own result")));
            }
            returned = stack::deeper(|| self.op(op))?;
        }
        Ok(returned)
    }

    /// Passes `operands` to a block of the region that is being emitted.
    pub fn branch_to(&mut self, block: Block, operands: &[Value]) -> Result<()> {
        let arguments = self.registers(self.ir.arguments(block).iter().copied())?;
        self.assign(&arguments, &self.registers(operands.iter().copied())?)?;
        self.jump(self.label_of(block)?);
        Ok(())
    }

    pub fn label_of(&self, block: Block) -> Result<Label> {
        self.labels.get(&block).copied().ok_or_else(|| fault("cannot be evaluated in a region of one block"))
    }

    fn bind_arguments(&mut self, block: Block, registers: &[Register]) -> Result<()> {
        let arguments = self.ir.arguments(block);
        ensure!(arguments.len() == registers.len(), "passes {} values to a region", registers.len());
        for (argument, register) in arguments.iter().zip(registers) {
            let ty = self.ir.type_of(*argument);
            ensure!(self.datum_type(ty)? == self.type_of(*register), "passes its region no {}", self.ir.quoted(ty));
            self.bind(*argument, *register);
        }
        Ok(())
    }

    /// Blocks that cannot be reached are left out.
    fn blocks(&mut self, region: Region, arguments: &[Register], on_return: OnReturn<'_, 'a>) -> Result<()> {
        let ir = self.ir;
        let blocks = reverse_post_order(ir, region);
        self.bind_arguments(blocks[0], arguments)?;
        for block in &blocks[1..] {
            let label = self.label();
            self.labels.insert(*block, label);
            ir.arguments(*block).iter().try_for_each(|argument| self.define(*argument))?;
        }
        for (position, block) in blocks.into_iter().enumerate() {
            if position > 0 {
                self.place(self.label_of(block)?);
            }
            match self.inline_ops(block)? {
                Some(returned) => on_return(self, returned)?,
                None => ensure!(self.draft.is_closed(), "has a region that does not end in a return"),
            }
        }
        Ok(())
    }
}

/// Each block comes after those that dominate it. A loop's blocks come before its exit if it branches to them first.
fn reverse_post_order(ir: &Ir, region: Region) -> Vec<Block> {
    let (mut order, mut seen) = (Vec::new(), HashSet::new());
    let mut pending: Vec<_> = ir.entry_block(region).map(|entry| (entry, false)).into_iter().collect();
    while let Some((block, is_done)) = pending.pop() {
        if is_done {
            order.push(block);
        } else if seen.insert(block) {
            pending.push((block, true));
            pending.extend(ir.block_successors(block).map(|successor| (successor, false)));
        }
    }
    order.reverse();
    order
}

/// The ops of a graph region, each after those whose results it uses. Ops that form a cycle fail when they are compiled.
fn in_order_of_use(ir: &Ir, block: Block) -> Vec<Op> {
    let (mut order, mut seen) = (Vec::new(), HashSet::new());
    let mut pending: Vec<_> = ir.block_ops(block).map(|op| (op, false)).collect();
    pending.reverse();
    while let Some((op, is_done)) = pending.pop() {
        if is_done {
            order.push(op);
        } else if seen.insert(op) {
            pending.push((op, true));
            let used = ir.walk(op).flat_map(|inner| ir.operands(inner)).filter_map(|value| ir.defining_op(value));
            pending.extend(used.filter(|it| ir.op_block(*it) == Some(block)).map(|it| (it, false)));
        }
    }
    order
}
