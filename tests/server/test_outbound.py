from pydantic import TypeAdapter

from scripts import page_types
from spearhead.server import outbound
from spearhead.server.study import outbound as study
from tests.server.client import browser, create


def test_the_pages_types_are_those_that_the_server_sends():
    for path, text in page_types.files().items():
        assert path.read_text(encoding="utf-8") == text, "Run python -m scripts.page_types"


def test_each_answer_over_http_is_of_its_type(url):
    with browser(url) as web:
        battle = create(web, "here", "computer")["id"]
        routes = {
            "/api/catalogue": outbound.Catalogue,
            "/api/battlepacks/city-of-ash": outbound.BattlepackRules,
            "/api/battles": outbound.BattleList,
            f"/api/battles/{battle}": outbound.Summary,
            f"/api/battles/{battle}/events": outbound.Story,
            "/api/study/reference": study.Book,
            "/api/study/units": study.AllUnits,
            "/api/study/armies/saga-axeband": study.Sheet,
            "/api/study/armies/skaven-1000": study.Sheet,
        }
        for route, kind in routes.items():
            assert TypeAdapter(kind).validate_json(web.get(route).text, strict=True)
