"""What must be settled before any chapter is executed."""

import os
from importlib import import_module

import zmq
from jupyter_client import KernelManager


def prepare_kernels() -> None:
    # The matrices are small, so NumPy's threads would only spin on cores that other kernels need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # On a new machine the first chapter would build the font cache, and say so in its output.
    import_module("matplotlib.font_manager")
    # Each kernel warns unless it is encrypted, and MyST-NB has no setting that reaches this one.
    if zmq.has("curve"):
        KernelManager.transport_encryption.default_value = "auto"
