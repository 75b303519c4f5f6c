"""Choice of device and of batch size. Accelerators are simulated: no GPU is needed or used."""

import pytest

from presup import Engine, ModelError

torch = pytest.importorskip("torch")
pytest.importorskip("peft")

from presup.neural.batching import Batcher  # noqa: E402
from presup.neural.devices import choose_device, uses_bf16  # noqa: E402


@pytest.fixture
def machine(monkeypatch):
    def having(cuda=0, mps=False, generation=8):
        monkeypatch.setattr(torch.cuda, "is_available", lambda: cuda > 0)
        monkeypatch.setattr(torch.cuda, "device_count", lambda: cuda)
        monkeypatch.setattr(torch.cuda, "get_device_capability", lambda _: (generation, 0))
        monkeypatch.setattr(torch.backends.mps, "is_available", lambda: mps)

    return having


@pytest.mark.parametrize(
    ("cuda", "mps", "expected"), [(1, True, "cuda"), (0, True, "mps"), (0, False, "cpu")]
)
def test_auto_prefers_cuda_then_mps(machine, cuda, mps, expected):
    machine(cuda, mps)
    assert choose_device("auto").type == expected


@pytest.mark.parametrize(("cuda", "name"), [(0, "cuda"), (1, "cuda:1"), (1, "mps"), (1, "gpu")])
def test_a_missing_device_is_an_error(machine, cuda, name):
    machine(cuda)
    with pytest.raises(ModelError, match=name):
        Engine(fallback=True, device=name)


@pytest.mark.parametrize(
    ("name", "generation", "expected"),
    [("cuda", 8, True), ("cuda", 7, False), ("cpu", 8, True), ("cpu", 7, False), ("mps", 8, False)],
)
def test_bf16_is_for_devices_that_have_it(machine, monkeypatch, name, generation, expected):
    machine(1, generation=generation)
    monkeypatch.setattr(torch.cpu, "_is_avx512_bf16_supported", lambda: generation >= 8)
    assert uses_bf16(torch.device(name)) is expected


@pytest.mark.parametrize(
    "error", [torch.OutOfMemoryError("full"), RuntimeError("MPS backend out of memory")]
)
def test_batches_are_sorted_and_shrink_until_they_fit(error):
    done = []

    def work(batch):
        if len(batch) > 2:
            raise error
        done.extend(batch)
        return [word.upper() for word in batch]

    words = ["a", "cccc", "bb", "eeeee", "ddd", "", "ffffff"]
    assert Batcher(torch.device("cpu")).run(work, words, len) == [word.upper() for word in words]
    assert done == sorted(words, key=len, reverse=True)


@pytest.mark.parametrize(
    ("error", "raised"),
    [(torch.OutOfMemoryError("full"), ModelError), (RuntimeError("x"), RuntimeError)],
)
def test_what_a_smaller_batch_cannot_mend_is_raised(error, raised):
    def work(batch):
        raise error

    with pytest.raises(raised):
        Batcher(torch.device("cpu")).run(work, ["a", "b"], len)
