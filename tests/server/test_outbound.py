from pydantic import TypeAdapter

from scripts import page_types
from spearhead.server import outbound
from tests.server.client import browser, create


def test_the_pages_types_are_those_that_the_server_sends():
    written = page_types.FILE.read_text(encoding="utf-8")
    assert written == page_types.declarations(), "Run python -m scripts.page_types"


def test_each_answer_over_http_is_of_its_type(url):
    with browser(url) as web:
        battle = create(web, "here", "computer")["id"]
        routes = {
            "/api/catalogue": outbound.Catalogue,
            "/api/battlepacks/city-of-ash": outbound.BattlepackRules,
            "/api/battles": outbound.BattleList,
            f"/api/battles/{battle}": outbound.Summary,
            f"/api/battles/{battle}/events": outbound.Story,
        }
        for route, kind in routes.items():
            assert TypeAdapter(kind).validate_json(web.get(route).text, strict=True)
