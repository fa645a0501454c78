"""Checkpoints with random weights, small enough to convert and serve in a test."""

import json
from base64 import b64encode
from string import ascii_lowercase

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
    shapes = {"embed_tokens": (config["vocab_size"], WIDTH), "norm": (WIDTH,)}
    shapes |= {f"layers.0.{each}_layernorm": (WIDTH,) for each in ("input", "post_attention")}
    shapes |= {f"layers.0.self_attn.{each}_proj": (WIDTH, WIDTH) for each in "qkvo"}
    shapes |= {f"layers.0.mlp.{each}_proj": (WIDTH, WIDTH) for each in ("gate", "up", "down")}
    _write_weights(folder, {f"model.{name}.weight": shape for name, shape in shapes.items()})
    return folder


def write_embedder(folder):
    folder.mkdir(parents=True, exist_ok=True)
    special = ["<s>", "<pad>", "</s>", "<unk>"]
    pieces = [*special, "▁", *ascii_lowercase]
    config = {
        "vocab_size": len(pieces),
        "max_position_embeddings": 514,
        "layer_norm_eps": 1e-5,
        **dict.fromkeys(["hidden_size", "intermediate_size"], WIDTH),
        **dict.fromkeys(["num_hidden_layers", "type_vocab_size", "pad_token_id"], 1),
        "num_attention_heads": 2,
    }
    no_mappings = (1024).to_bytes(4, "little") + bytes(1025)
    tokeniser = {
        "model": {"vocab": [[piece, -1.0] for piece in pieces]},
        "added_tokens": [{"id": i, "content": piece} for i, piece in enumerate(special)],
        "normalizer": {"precompiled_charsmap": b64encode(no_mappings).decode()},
    }
    for name, content in {"config": config, "tokenizer": tokeniser}.items():
        (folder / f"{name}.json").write_text(json.dumps(content))
    tables = {"word": len(pieces), "position": 514, "token_type": 1}
    shapes = {f"embeddings.{t}_embeddings.weight": (rows, WIDTH) for t, rows in tables.items()}
    parts = [f"attention.self.{each}" for each in ("query", "key", "value")]
    parts += ["attention.output.dense", "intermediate.dense", "output.dense"]
    parts += ["attention.output.LayerNorm", "output.LayerNorm"]
    for part in ("embeddings.LayerNorm", *(f"encoder.layer.0.{each}" for each in parts)):
        shapes[f"{part}.weight"] = (WIDTH,) if "Norm" in part else (WIDTH, WIDTH)
        shapes[f"{part}.bias"] = (WIDTH,)
    _write_weights(folder, shapes)
    return folder


def _write_weights(folder, shapes):
    header, data, rng = {}, b"", np.random.default_rng(0)
    for name, shape in shapes.items():
        values = rng.normal(0, 0.1, shape).astype("<f4").view("<u2")[..., 1::2].tobytes()
        offsets = [len(data), len(data) + len(values)]
        header[name] = {"dtype": "BF16", "shape": shape, "data_offsets": offsets}
        data += values
    encoded = json.dumps(header).encode()
    (folder / "model.safetensors").write_bytes(len(encoded).to_bytes(8, "little") + encoded + data)
