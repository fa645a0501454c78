"""A Granite checkpoint with random weights, small enough to convert and serve in a test."""

import json

import numpy as np

WIDTH = 64


def write_checkpoint(folder):
    folder.mkdir(parents=True, exist_ok=True)
    visible = [*range(33, 127), *range(161, 173), *range(174, 256)]
    tokens = [*map(chr, visible), *(chr(256 + i) for i in range(256 - len(visible))), "ab"]
    config = {
        "model_type": "granite",
        "vocab_size": len(tokens) + 1,
        "bos_token_id": len(tokens),
        "eos_token_id": len(tokens),
        "num_hidden_layers": 1,
        "max_position_embeddings": 8192,
        "num_attention_heads": 2,
        "num_key_value_heads": 2,
        "rope_theta": 1e4,
        "rms_norm_eps": 1e-5,
        "logits_scaling": 1.0,
        **dict.fromkeys(["hidden_size", "intermediate_size"], WIDTH),
        **{f"{part}_multiplier": 1.0 for part in ("attention", "embedding", "residual")},
    }
    tokeniser = {
        "decoder": {"type": "ByteLevel"},
        "model": {"vocab": {token: i for i, token in enumerate(tokens)}, "merges": [["a", "b"]]},
        "added_tokens": [{"id": len(tokens), "content": "<|end_of_text|>", "special": True}],
    }
    template = "{% for m in messages %}{{ m.role }}: {{ m.content }}\n{% endfor %}assistant: "
    files = {
        "config": config,
        "tokenizer": tokeniser,
        "tokenizer_config": {"chat_template": template},
    }
    for name, content in files.items():
        (folder / f"{name}.json").write_text(json.dumps(content))
    _write_weights(folder / "model.safetensors", config["vocab_size"])
    return folder


def _write_weights(path, vocabulary):
    shapes = {"embed_tokens": (vocabulary, WIDTH), "norm": (WIDTH,)}
    shapes |= {f"layers.0.{each}_layernorm": (WIDTH,) for each in ("input", "post_attention")}
    shapes |= {f"layers.0.self_attn.{each}_proj": (WIDTH, WIDTH) for each in "qkvo"}
    shapes |= {f"layers.0.mlp.{each}_proj": (WIDTH, WIDTH) for each in ("gate", "up", "down")}
    header, data, rng = {}, b"", np.random.default_rng(0)
    for name, shape in shapes.items():
        values = rng.normal(0, 0.1, shape).astype("<f4").view("<u2")[..., 1::2].tobytes()
        offsets = [len(data), len(data) + len(values)]
        header[f"model.{name}.weight"] = {"dtype": "BF16", "shape": shape, "data_offsets": offsets}
        data += values
    encoded = json.dumps(header).encode()
    path.write_bytes(len(encoded).to_bytes(8, "little") + encoded + data)
