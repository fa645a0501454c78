"""Converts a Granite or SmolLM checkpoint from safetensors to a 4-bit GGUF file, without torch."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from math import prod
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

Quantisation = gguf.GGMLQuantizationType
Json = dict[str, Any]

FAMILIES = {
    "granite": (gguf.MODEL_ARCH.GRANITE, "refact"),
    "llama": (gguf.MODEL_ARCH.LLAMA, "smollm"),
    "smollm3": (gguf.MODEL_ARCH.SMOLLM3, "llama-bpe"),
}
"""Each model type's architecture and pre-tokeniser in llama.cpp."""
STORED_AS = {"BF16": "<u2", "F16": "<f2", "F32": "<f4"}


@dataclass(frozen=True)
class Weight:
    name: str
    shape: tuple[int, ...]
    dtype: str
    file: Path
    offset: int

    @property
    def quantisation(self) -> Quantisation:
        if len(self.shape) == 1:
            return Quantisation.F32
        # The embeddings double as the output layer, where four bits cost the most quality.
        return Quantisation.Q8_0 if "embed_tokens" in self.name else Quantisation.Q4_0

    def read(self) -> NDArray[np.float32]:
        stored = np.fromfile(self.file, STORED_AS[self.dtype], prod(self.shape), offset=self.offset)
        if self.dtype == "BF16":  # The upper half of a float32.
            stored = np.left_shift(stored, 16, dtype=np.uint32).view(np.float32)
        return stored.astype(np.float32, copy=False).reshape(self.shape)


def convert(folder: Path, target: Path, label: str) -> Path:
    """Write a checkpoint as GGUF. Raise KeyError or ValueError for one of another kind."""
    config = read_json(folder / "config.json")
    architecture, pre_tokeniser = FAMILIES[config["model_type"]]
    if config.get("rope_scaling"):
        raise ValueError("scaled position embeddings are not supported")
    names = gguf.get_tensor_name_map(architecture, config["num_hidden_layers"])
    weights = list(weights_in(folder))
    writer = gguf.GGUFWriter(target, config["model_type"])
    try:
        _describe_network(writer, config)
        _describe_tokeniser(writer, folder, config, pre_tokeniser)
        for weight in weights:
            if (name := names.get_name(weight.name, try_suffixes=(".weight",))) is None:
                raise KeyError(weight.name)
            shape = gguf.quant_shape_to_byte_shape(weight.shape, weight.quantisation)
            writer.add_tensor_info(
                name, shape, np.dtype(np.uint8), prod(shape), weight.quantisation
            )
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for weight in tqdm(weights, desc=label, unit="", disable=None):
            writer.write_tensor_data(gguf.quantize(_values(weight, config), weight.quantisation))
    finally:
        writer.close()
    return target


def read_json(path: Path) -> Json:
    document: Json = json.loads(path.read_text("utf-8"))
    return document


def weights_in(folder: Path) -> Iterator[Weight]:
    for file in sorted(folder.glob("*.safetensors")):
        with file.open("rb") as stream:
            header = json.loads(stream.read(int.from_bytes(stream.read(8), "little")))
            start = stream.tell()
        header.pop("__metadata__", None)
        for name, about in header.items():
            yield Weight(
                name, tuple(about["shape"]), about["dtype"], file, start + about["data_offsets"][0]
            )


def _values(weight: Weight, config: Json) -> NDArray[np.float32]:
    """Read a tensor in llama.cpp's order.

    Checkpoints keep the two halves of each rotary pair apart, and llama.cpp interleaves them.
    """
    values = weight.read()
    for projection, heads in (("q_proj", "num_attention_heads"), ("k_proj", "num_key_value_heads")):
        if projection in weight.name:
            halves = values.reshape(config[heads], 2, -1, weight.shape[1])
            return halves.transpose(0, 2, 1, 3).reshape(weight.shape)
    return values


def _describe_network(writer: gguf.GGUFWriter, config: Json) -> None:
    settings = {
        "num_hidden_layers": writer.add_block_count,
        "max_position_embeddings": writer.add_context_length,
        "hidden_size": writer.add_embedding_length,
        "intermediate_size": writer.add_feed_forward_length,
        "num_attention_heads": writer.add_head_count,
        "num_key_value_heads": writer.add_head_count_kv,
        "rope_theta": writer.add_rope_freq_base,
        "rms_norm_eps": writer.add_layer_norm_rms_eps,
        "vocab_size": writer.add_vocab_size,
    }
    if config["model_type"] == "granite":
        settings |= {
            "attention_multiplier": writer.add_attention_scale,
            "embedding_multiplier": writer.add_embedding_scale,
            "residual_multiplier": writer.add_residual_scale,
            "logits_scaling": writer.add_logit_scale,
        }
    for key, add in settings.items():
        add(config[key])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])


def _describe_tokeniser(
    writer: gguf.GGUFWriter, folder: Path, config: Json, pre_tokeniser: str
) -> None:
    tokeniser = read_json(folder / "tokenizer.json")
    if tokeniser["decoder"]["type"] != "ByteLevel":
        raise ValueError("only byte-level BPE is supported")
    tokens = [f"[PAD{i}]" for i in range(config["vocab_size"])]
    kinds = [gguf.TokenType.UNUSED] * len(tokens)
    for token, i in tokeniser["model"]["vocab"].items():
        tokens[i], kinds[i] = token, gguf.TokenType.NORMAL
    for added in tokeniser["added_tokens"]:
        kind = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
        tokens[added["id"]], kinds[added["id"]] = added["content"], kind
    merges = tokeniser["model"]["merges"]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(pre_tokeniser)
    writer.add_token_list(tokens)
    writer.add_token_types(kinds)
    writer.add_token_merges([pair if isinstance(pair, str) else " ".join(pair) for pair in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    template = folder / "chat_template.jinja"
    writer.add_chat_template(
        template.read_text("utf-8")
        if template.exists()
        else read_json(folder / "tokenizer_config.json")["chat_template"]
    )
