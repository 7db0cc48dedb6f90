"""The pages below each link."""

from starlette.routing import Route

from catan_wonders.web.site import Site


def routes(site: Site) -> list[Route]:
    return []
