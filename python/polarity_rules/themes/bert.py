"""Wire a BERT's safetensors to onnxruntime's own layers, which spares users PyTorch's gigabytes."""

from pathlib import Path
from typing import Any

import numpy as np
from onnx import numpy_helper, parser
from safetensors.numpy import load_file

from polarity_rules.themes.vectors import Matrix

_GRAPH = """
    <ir_version: 9, opset_import: ["": 17, "com.microsoft": 1]>
    bert (float[B, T, D] rows, int64[B, T] attention_mask) => (float[B, T, D] x{last}) {{
        mask = Cast<to = 6>(attention_mask)
        width = Shape<start = 1>(attention_mask)
        zero = Constant<value_ints = [0]>()
        used = Slice(places, zero, width)
        placed = Add(rows, used)
        x0 = LayerNormalization<epsilon = {eps}>(placed, norm_w, norm_b)
        {layers}
    }}
"""
_LAYER = """
    q{n} = com.microsoft.DynamicQuantizeMatMul(x{n}, query{n}_w, query{n}_scale, , query{n}_b)
    k{n} = com.microsoft.DynamicQuantizeMatMul(x{n}, key{n}_w, key{n}_scale, , key{n}_b)
    v{n} = com.microsoft.DynamicQuantizeMatMul(x{n}, value{n}_w, value{n}_scale, , value{n}_b)
    a{n} = com.microsoft.MultiHeadAttention<num_heads = {heads}>(q{n}, k{n}, v{n}, , mask)
    m{n} = com.microsoft.DynamicQuantizeMatMul(a{n}, mix{n}_w, mix{n}_scale, , mix{n}_b)
    y{n} = com.microsoft.SkipLayerNormalization<epsilon = {eps}>(m{n}, x{n}, mid{n}_w, mid{n}_b)
    u{n} = com.microsoft.DynamicQuantizeMatMul(y{n}, up{n}_w, up{n}_scale, , up{n}_b)
    g{n} = com.microsoft.Gelu(u{n})
    d{n} = com.microsoft.DynamicQuantizeMatMul(g{n}, down{n}_w, down{n}_scale, , down{n}_b)
    x{next} = com.microsoft.SkipLayerNormalization<epsilon = {eps}>(d{n}, y{n}, end{n}_w, end{n}_b)
"""
_PARTS = {
    **{part: f"attention.self.{part}" for part in ("query", "key", "value")},
    "mix": "attention.output.dense",
    "mid": "attention.output.LayerNorm",
    "up": "intermediate.dense",
    "down": "output.dense",
    "end": "output.LayerNorm",
}
# Weights of 7 bits cannot overflow the sums of processors without VNNI.
_LARGEST_WEIGHT = 63


def as_onnx(config: dict[str, Any], path: Path) -> tuple[bytes, Matrix]:
    """Give a graph, and the word pieces' vectors, of which it takes a batch's as `rows`."""
    if (config.get("model_type"), config.get("hidden_act")) != ("bert", "gelu"):
        raise ValueError("it is no BERT, so it must come as ONNX")
    saved = {
        name.removeprefix("bert."): values.astype(np.float32, copy=False)
        for name, values in load_file(path).items()
    }
    arrays: dict[str, Any] = {
        "places": saved["embeddings.position_embeddings.weight"]
        + saved["embeddings.token_type_embeddings.weight"][0],
        "norm_w": saved["embeddings.LayerNorm.weight"],
        "norm_b": saved["embeddings.LayerNorm.bias"],
    }
    depth, epsilon = config["num_hidden_layers"], f"{config['layer_norm_eps']:e}"
    layers = ""
    for n in range(depth):
        layers += _LAYER.format(n=n, next=n + 1, heads=config["num_attention_heads"], eps=epsilon)
        for part, name in _PARTS.items():
            weights = saved[f"encoder.layer.{n}.{name}.weight"]
            if weights.ndim == 2:
                arrays[f"{part}{n}_scale"] = scale = abs(weights).max(axis=1) / _LARGEST_WEIGHT
                weights = np.round(weights.T / scale).astype(np.int8)
            arrays[f"{part}{n}_w"] = weights
            arrays[f"{part}{n}_b"] = saved[f"encoder.layer.{n}.{name}.bias"]
    model = parser.parse_model(_GRAPH.format(last=depth, eps=epsilon, layers=layers))
    model.graph.initializer.extend(numpy_helper.from_array(v, name) for name, v in arrays.items())
    return model.SerializeToString(), saved["embeddings.word_embeddings.weight"]
