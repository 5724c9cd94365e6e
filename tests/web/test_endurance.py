from concurrent.futures import ThreadPoolExecutor
from urllib.request import urlopen

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import address
from tools.harness.crowd import CLIENTS, FILE_LIMITS, crowd
from tools.harness.fuzz import PARAMETERS, ROUTES, fuzz
from tools.harness.serving import cardtable
from tools.harness.stalling import STALLS

pytestmark = pytest.mark.sweep

queries = st.dictionaries(st.sampled_from(PARAMETERS), st.text() | st.binary(), max_size=3)


@pytest.mark.parametrize("path", sorted({*ROUTES, "/card"}))
@given(query=queries)
def test_any_query_gets_a_page_or_a_refusal(client, path, query):
    answer = client.get(address(path, **query), follow_redirects=True)
    assert answer.status_code in (200, 400)


@given(text=st.text(st.sampled_from('Name,;\t\n"<@>1. ')) | st.text())
def test_any_class_list_gets_a_table_or_a_refusal(client, text):
    response = client.post("/", data={"players": text, "n": 0})
    assert response.status_code == 400 or client.get(response.location).status_code == 200


@pytest.mark.usefixtures("sandbox")
def test_a_short_fuzz_run():
    statuses, _ = fuzz(1500)
    assert set(statuses) == {200, 303, 400}


@pytest.mark.parametrize("open_files", FILE_LIMITS.values(), ids=FILE_LIMITS)
def test_a_crowd_is_served_and_the_log_stays_quiet(open_files):
    served, _, logged = crowd(open_files)
    assert (served, logged) == (CLIENTS, "")


def test_a_stall_is_outlasted_either_way():
    with cardtable() as server, ThreadPoolExecutor() as pool:
        whole = pool.map(lambda stall: stall(server.port, 4), STALLS.values())
        assert list(whole) == [True] * 3


def test_two_processes_deal_the_same_table():
    path = "/deal?seed=monday&only=red&panel=odds&event=face&move=play.0.0&move=return&move=draw.1"
    with cardtable() as one, cardtable() as other:
        first, second = urlopen(one.url + path), urlopen(other.url + path)
        assert first.read() == second.read()
