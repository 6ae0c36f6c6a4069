"""Turns OpenAI's published weights into an int8 CTranslate2 model, without torch."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors.numpy import load_file


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_text())
    generation = json.loads((source / "generation_config.json").read_text())
    weights = load_file(source / "model.safetensors")

    def fill(layer: Any, *names: str) -> None:
        parts = [weights[f"model.{name}.weight"] for name in names]
        biases = [weights.get(f"model.{n}.bias", np.zeros(len(parts[0]), "f4")) for n in names]
        layer.weight, layer.bias = np.concatenate(parts), np.concatenate(biases)

    def norm(layer: Any, name: str) -> None:
        layer.gamma, layer.beta = weights[f"model.{name}.weight"], weights[f"model.{name}.bias"]

    layers, heads = config["encoder_layers"], config["encoder_attention_heads"]
    spec = WhisperSpec(layers, heads, layers, heads)
    fill(spec.encoder.conv1, "encoder.conv1")
    fill(spec.encoder.conv2, "encoder.conv2")
    for side, half in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        half.position_encodings.encodings = weights[f"model.{side}.embed_positions.weight"]
        norm(half.layer_norm, f"{side}.layer_norm")
        for index, layer in enumerate(half.layer):
            at = f"{side}.layers.{index}"
            fill(layer.self_attention.linear[0], *(f"{at}.self_attn.{p}_proj" for p in "qkv"))
            fill(layer.self_attention.linear[1], f"{at}.self_attn.out_proj")
            norm(layer.self_attention.layer_norm, f"{at}.self_attn_layer_norm")
            fill(layer.ffn.linear_0, f"{at}.fc1")
            fill(layer.ffn.linear_1, f"{at}.fc2")
            norm(layer.ffn.layer_norm, f"{at}.final_layer_norm")
            if side == "decoder":
                fill(layer.attention.linear[0], f"{at}.encoder_attn.q_proj")
                fill(layer.attention.linear[1], *(f"{at}.encoder_attn.{p}_proj" for p in "kv"))
                fill(layer.attention.linear[2], f"{at}.encoder_attn.out_proj")
                norm(layer.attention.layer_norm, f"{at}.encoder_attn_layer_norm")
    spec.decoder.embeddings.weight = weights["model.decoder.embed_tokens.weight"]
    spec.decoder.projection.weight = weights["model.decoder.embed_tokens.weight"]
    tokenizer = json.loads((source / "tokenizer.json").read_bytes())
    names = {i: t for t, i in tokenizer["model"]["vocab"].items()}
    names |= {t["id"]: t["content"] for t in tokenizer["added_tokens"]}
    spec.register_vocabulary([names[i] for i in range(config["vocab_size"])])
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.validate()
    spec.optimize("int8")
    spec.save(str(target))
