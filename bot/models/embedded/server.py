"""The child process that runs llama.cpp.

It reads one line of JSON, prints its address, and serves until its standard input closes. The
operating system closes that however the parent dies, so the model never outlives it.
"""

import json
import os
import sys
import threading

import xllamacpp

CONTEXT_TOKENS, EMBEDDED_TOKENS = 8192, 512
PROMPT_CACHE_MIB = 1024
MAX_THREADS = 8
AS_MANY_AS_FIT = -1


def main() -> None:
    order = json.loads(sys.stdin.readline())
    watcher = threading.Thread(target=_exit_with_parent, daemon=True)
    watcher.start()
    server = xllamacpp.Server(_parameters(order["model"], order["key"], order["embeds"]))
    print(server.listening_address, flush=True)
    watcher.join()


def _exit_with_parent() -> None:
    while os.read(sys.stdin.fileno(), 1):
        pass
    os._exit(0)


def _parameters(model: str, key: str, embeds: bool) -> xllamacpp.CommonParams:
    parameters = xllamacpp.CommonParams()
    parameters.model.path = model
    parameters.hostnames, parameters.port = ["127.0.0.1"], 0
    parameters.api_keys, parameters.ui = [key], False
    parameters.enable_reasoning = 0  # There is no time for a model that can think to do so.
    parameters.n_ctx, parameters.n_parallel = CONTEXT_TOKENS, 1
    # Holds the story's prompt while the referee's short one runs. The default grows to 8 GiB.
    parameters.cache_ram_mib = PROMPT_CACHE_MIB
    parameters.cpuparams.n_threads = parameters.cpuparams_batch.n_threads = _threads()
    parameters.n_gpu_layers = AS_MANY_AS_FIT
    if not _has_a_gpu():
        # On a CPU, flash attention writes more slowly once there is a story in the context.
        parameters.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
    if embeds:
        parameters.embedding, parameters.cache_ram_mib = True, 0
        parameters.n_ctx = parameters.n_batch = parameters.n_ubatch = EMBEDDED_TOKENS
        # It runs beside the chat model, and threads that wait for a busy core stall both.
        parameters.cpuparams.n_threads = parameters.cpuparams_batch.n_threads = 1
    return parameters


def _has_a_gpu() -> bool:
    kinds = (device["type"].name for device in xllamacpp.get_device_info())
    return any(kind.endswith("GPU") for kind in kinds)


def _threads() -> int:
    """Choose how many threads to run.

    Speed collapses when there are more threads than real cores, and half are often not real.
    """
    cores = (
        len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    )
    return min(cores if cores <= 4 else max(4, cores // 2), MAX_THREADS)


if __name__ == "__main__":
    main()
