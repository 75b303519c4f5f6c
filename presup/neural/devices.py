"""Chooses where the models run, and in what precision."""

import re

import torch

from presup.errors import ModelError


def choose_device(name: str) -> torch.device:
    """Return the named device, or for "auto" the first of CUDA, MPS and the CPU that is there."""
    if name == "auto":
        accelerated = "mps" if torch.backends.mps.is_available() else "cpu"
        return torch.device("cuda" if torch.cuda.is_available() else accelerated)
    if not isinstance(name, str) or not re.fullmatch(r"cpu|mps|cuda(:(0|[1-9][0-9]?))?", name):
        raise ModelError(f"{name!r} is not a device: use auto, cpu, mps, cuda or cuda:N.")
    device = torch.device(name)
    if device.type == "cuda":
        count = torch.cuda.device_count() if torch.cuda.is_available() else 0
        if (device.index or 0) >= count:
            raise ModelError(
                f"There is no device {name}: torch {torch.__version__} sees {count} CUDA devices."
            )
    if device.type == "mps" and not torch.backends.mps.is_available():
        raise ModelError(f"There is no device mps: torch {torch.__version__} sees no Apple GPU.")
    return device


def uses_bf16(device: torch.device) -> bool:
    """Tell whether the device has bf16 of its own. T5 overflows in fp16, so that is never used."""
    if device.type == "cpu":
        # Without these instructions, torch emulates bf16, which is slower than fp32.
        return bool(torch.cpu._is_avx512_bf16_supported())
    return device.type == "cuda" and int(torch.cuda.get_device_capability(device)[0]) >= 8


def precision(device: torch.device) -> torch.autocast:
    """Return a context that computes in bf16 where the device can."""
    if uses_bf16(device):
        return torch.autocast(device.type, dtype=torch.bfloat16)
    return torch.autocast("cpu", enabled=False)


def is_out_of_memory(error: RuntimeError) -> bool:
    """Tell whether an allocation failed. Only CUDA has an exception type for that."""
    signs = ("out of memory", "can't allocate memory")
    return isinstance(error, torch.OutOfMemoryError) or any(sign in str(error) for sign in signs)


def release_memory(device: torch.device) -> None:
    """Hand cached blocks back to the device."""
    if device.type == "cuda":
        torch.cuda.empty_cache()
    elif device.type == "mps":
        torch.mps.empty_cache()
