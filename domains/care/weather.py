"""The day's forecast from Open-Meteo."""

import logging
from datetime import date

from pydantic import BaseModel, FiniteFloat, ValidationError

from sds import Context, Result

from .web import Unavailable, fetch

log = logging.getLogger(__name__)
HOT_C, FREEZING_C = 28, 0
SKIES = {  # WMO weather codes
    "clear": (0, 1),
    "cloudy": (2, 3),
    "fog": (45, 48),
    "rain": (51, 53, 55, 61, 63, 65, 80, 81, 82),
    "ice": (56, 57, 66, 67),
    "snow": (71, 73, 75, 77, 85, 86),
    "storm": (95, 96, 99),
}


class _Place(BaseModel):
    name: str
    latitude: float
    longitude: float
    country: str = ""
    country_code: str = ""
    admin1: str = ""  # the state or region


class _Places(BaseModel):
    results: tuple[_Place, ...] = ()


class _Daily(BaseModel):
    time: list[date]
    weather_code: list[int | None]
    temperature_2m_max: list[FiniteFloat | None]
    temperature_2m_min: list[FiniteFloat | None]


class _Forecast(BaseModel):
    daily: _Daily


def tell_weather(context: Context) -> Result:
    if not context.settings["place"].strip():
        return Result(say="weather_unset")
    day = context.slots.get("date") or context.now.date().isoformat()
    try:
        place = _locate(context)
        return _forecast(context, place, day) if place else Result(say="weather_place_unknown")
    except (Unavailable, ValidationError) as error:
        log.warning("No weather forecast: %s", error)
        return Result(say="weather_unreachable")


def _locate(context: Context) -> _Place | None:
    """The best known place of that name, in the region or country if one follows a comma."""
    name, *regions = (part.strip() for part in context.settings["place"].split(","))
    query = {"name": name, "count": 20, "language": context.language}
    places = _Places.model_validate_json(fetch(context.settings["geocoding_url"], query))
    for place in places.results:
        within = {area.casefold() for area in (place.country, place.country_code, place.admin1)}
        if all(region.casefold() in within for region in regions):
            return place
    return None


def _forecast(context: Context, place: _Place, day: str) -> Result:
    query = {
        "latitude": place.latitude,
        "longitude": place.longitude,
        "daily": "weather_code,temperature_2m_max,temperature_2m_min",
        "timezone": "auto",
    }
    daily = _Forecast.model_validate_json(fetch(context.settings["forecast_url"], query)).daily
    columns = (daily.weather_code, daily.temperature_2m_max, daily.temperature_2m_min)
    days = {str(when): rest for when, *rest in zip(daily.time, *columns, strict=False)}
    code, high, low = days.get(day, (None, None, None))
    sky = next((sky for sky, codes in SKIES.items() if code in codes), None)
    if sky is None or high is None or low is None:
        return Result(say="weather_no_forecast")
    risks = {
        "heat_warning": high >= HOT_C,
        "ice_warning": low <= FREEZING_C or sky in ("ice", "snow"),
        "storm_warning": sky == "storm",
    }
    facts = {"place": place.name, "day": day, "sky": sky, "high": round(high), "low": round(low)}
    warnings = (warning for warning, applies in risks.items() if applies)
    return Result(say=("forecast", *warnings), values=facts, data={"weather": facts})
