"""Reading a request's JSON, and turning a request down."""

import json
from collections.abc import Iterator
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from starlette.requests import Request
from starlette.responses import JSONResponse

from catan_wonders.kit.errors import printable
from catan_wonders.text import host as say

Model = TypeVar("Model", bound=BaseModel)


class HttpError(Exception):
    """Raise it in any route, and it becomes the answer. `more` stands beside the error in the JSON."""

    def __init__(self, status: int, code: str, message: str, **more: str) -> None:
        super().__init__(message)
        self.status, self.code, self.message, self.more = status, code, printable(message), more

    def response(self) -> JSONResponse:
        headers = {"retry-after": "1"} if self.status in (429, 503) else None
        return JSONResponse({"error": {"code": self.code, "message": self.message}, **self.more}, self.status, headers)


async def read_model(request: Request, model: type[Model]) -> Model:
    try:
        return model.model_validate(await _read_json(request))
    except ValidationError as error:
        field = ".".join(map(str, error.errors()[0]["loc"]))
        raise HttpError(400, "syntax", say.NEEDS_FIELD(field=field)) from None


async def _read_json(request: Request) -> dict[str, Any]:
    """A JSON object whose texts are all printable. The gate has seen to its size, and that it came in time."""
    try:
        body = json.loads((await request.body()).decode("utf-8-sig"))
        is_printable = all(printable(text) == text for text in _texts(body))
    except (ValueError, RecursionError):
        raise HttpError(400, "syntax", say.NOT_JSON()) from None
    if not isinstance(body, dict):
        raise HttpError(400, "syntax", say.NOT_JSON())
    if not is_printable:
        raise HttpError(400, "syntax", say.NOT_TEXT())
    return body


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _texts([*value, *value.values()])
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item)
