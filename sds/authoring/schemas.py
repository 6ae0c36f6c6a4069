"""JSON Schemas for editors, generated from the models that read the files.

We read every scalar as text, but an editor sees `112`, `true` and an empty value as a number, a
boolean and null. The schemas accept both views.
"""

import json
from typing import Any

import yaml
from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from sds.domain.schema import DomainFile, Spec, TemplatesFile
from sds.scripts.schema import ScriptFile

MODELS: dict[str, type[BaseModel]] = {
    "domain": DomainFile,
    "templates": TemplatesFile,
    "script": ScriptFile,
}
SCALARS = ["string", "number", "boolean", "null"]


def schema_text(kind: str) -> str:
    schema = MODELS[kind].model_json_schema(schema_generator=_AsEditorsSee)
    return json.dumps({"$schema": _AsEditorsSee.schema_dialect, **schema}, indent=1) + "\n"


def schema_files() -> dict[str, str]:
    return {f"{kind}.json": schema_text(kind) for kind in MODELS}


class _AsEditorsSee(GenerateJsonSchema):
    def str_schema(self, schema: Any) -> JsonSchemaValue:
        return {"type": SCALARS}

    def datetime_schema(self, schema: Any) -> JsonSchemaValue:
        return {"type": "string", "pattern": r"^\d{4}-\d\d-\d\d"}

    def bool_schema(self, schema: Any) -> JsonSchemaValue:
        return {"enum": [True, False, "true", "false", "yes", "no", "on", "off", 1, 0]}

    def int_schema(self, schema: Any) -> JsonSchemaValue:
        return {**super().int_schema(schema), "type": ["integer", "string"]}

    def float_schema(self, schema: Any) -> JsonSchemaValue:
        return {**super().float_schema(schema), "type": ["number", "string"]}

    def literal_schema(self, schema: Any) -> JsonSchemaValue:
        texts = schema["expected"]
        return {"enum": list(dict.fromkeys([*texts, *map(yaml.safe_load, texts)]))}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: Any) -> JsonSchemaValue:
        full = super().model_schema(schema)
        if not issubclass(model := schema["cls"], Spec):
            return full
        properties = dict(full["properties"])
        for name, field in properties.items():  # a key with nothing after it counts as absent
            about = {key: field.pop(key) for key in ("description", "default") if key in field}
            full["properties"][name] = {**about, "anyOf": [field, {"type": "null"}]}
        forms = [full] if "required" in full else [full, {"type": "null"}]
        for sample, types in (("", SCALARS[:-1]), ([], ["array"])):
            if isinstance(expanded := model.from_shorthand(sample), dict):
                forms += [{"type": types, "allOf": [properties[key]]} for key in expanded]
        return {"anyOf": forms}
