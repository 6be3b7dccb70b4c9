"""The resources of an unknown dialect go where the text that names them goes."""

import pickle

import pytest

import mlirite as ml

TWO = """
module attributes {far.top = #far.r<of_module>} {
  func.func @a() { "far.op"() {v = #far.r<k>} : () -> () return }
  func.func private @b(tensor<2x!other.t<#far.r<of_b>>>)
}
{-# dialect_resources: { far: { k: "data of a", of_b: "data of b", of_module: "data of top", unnamed: "data alone" } },
    external_resources: { tool: { note: "data of tool" } } #-}"""
READERS = [ml.parse, lambda text: ml.parse(ml.parse(text).to_bytecode(), lazy=True)]


def data_in(module):
    text = str(ml.parse(module.to_bytecode()))
    assert text == str(module)
    return {name for name in ("of a", "of b", "of top", "alone", "of tool") if f"data {name}" in text}


def holding(name, value):
    return ml.parse(f"""func.func private @{name}(!far.t<k>) {{-# dialect_resources: {{far: {{k: "{value}"}}}} #-}}""")


@pytest.mark.parametrize("read", READERS)
def test_copies_take_what_they_name(read):
    module = read(TWO)
    assert data_in(ml.extract(module, "a")) == {"of a", "of top"}
    assert data_in(ml.extract(module, "b")) == {"of b", "of top"}
    assert data_in(module.clone()) == {"of a", "of b", "of top", "alone", "of tool"}
    other = ml.Module()
    copy = ml.Builder.at_end(other.body).clone(module.symbols["a"])
    assert data_in(other) == {"of a"}
    ml.Builder.at_end(other.body).insert(module.symbols["b"])
    copy.erase()
    assert data_in(other) == {"of b"}
    assert data_in(module) == {"of a", "of top", "alone", "of tool"}


def test_a_lazy_module_gains_a_resource():
    module = ml.parse(ml.parse("func.func @lazy() { return }").to_bytecode(), lazy=True)
    ml.Builder.at_end(module.body).clone(ml.parse(TWO).symbols["a"])
    assert "data of a" in str(ml.parse(module.to_bytecode()))


@pytest.mark.parametrize("bring", [ml.Builder.insert, ml.Builder.clone])
def test_one_key_cannot_have_two_values(bring):
    target, source = holding("a", "first"), holding("b", "second")
    before = str(target), str(source)
    with pytest.raises(ml.ArgumentError, match="different resources called 'k' in dialect 'far'"):
        bring(ml.Builder.at_end(target.body), source.symbols["b"])
    assert (str(target), str(source)) == before
    bring(ml.Builder.at_end(target.body), holding("c", "first").symbols["c"])
    assert str(target).count('"first"') == 1


def without_its_user(read, bystander):
    module = read(f"""
      func.func private @user(!far.t<weight>)
      func.func private @bystander() attributes {{a = {bystander}}}
      {{-# dialect_resources: {{far: {{weight: "secret"}}}} #-}}""")
    module.symbols["user"].erase()
    return module


@pytest.mark.parametrize("read", READERS)
@pytest.mark.parametrize(
    "bystander",
    [
        "#other.weight<1>",
        "#far.options<weight = 1>",
        "#far.call<@weight>",
        "#far.of<dense_resource<weight> : tensor<1xi8>>",
        '"weight"',
    ],
)
def test_a_word_that_is_no_key_keeps_nothing(read, bystander):
    module = without_its_user(read, bystander)
    assert b"secret" not in module.to_bytecode() + module.to_text().encode()


@pytest.mark.parametrize("read", READERS)
@pytest.mark.parametrize("bystander", ['#other.kind<"weight">', "#far.of<!other.t<weight>>"])
def test_a_word_of_another_dialect_might_be_the_key(read, bystander, tmp_path):
    module = without_its_user(read, bystander)
    for save in (module.to_bytecode, lambda: module.save(tmp_path / "a.mlir"), lambda: pickle.dumps(module)):
        with pytest.raises(ml.ArgumentError, match=r"resource 'weight' of dialect 'far'.*keep_deleted=True"):
            save()
    assert "secret" not in str(module)
    assert b"secret" in module.to_bytecode(keep_deleted=True)


def test_a_resource_that_only_another_dialect_names_is_kept():
    module = ml.parse('func.func private @f(!other.t<k>) {-# dialect_resources: {far: {k: "data of a"}} #-}')
    assert data_in(module) == data_in(ml.extract(module, "f")) == {"of a"}
