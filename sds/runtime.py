"""How the large speech models run on ONNX Runtime."""

import os

import onnxruntime


def session_options() -> onnxruntime.SessionOptions:
    """For a graph that is already optimised. It takes every core, or `OMP_NUM_THREADS` of them."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.enable_mem_pattern = False  # no two runs have the same shapes
    options.enable_cpu_mem_arena = False  # it would keep the longest turn's memory for ever
    threads = os.environ.get("OMP_NUM_THREADS", "")
    options.intra_op_num_threads = int(threads) if threads.isdecimal() else 0
    options.add_session_config_entry("session.force_spinning_stop", "1")  # between runs
    return options
