"""The page on a connection that stalls while it fetches a font."""

import threading

from helpers import text
from playwright.sync_api import expect

# The page gives up on a stalled download after 30 seconds, so anything that waited for one would miss this limit.
SOONER_THAN_GIVING_UP_MS = 20_000


def test_nothing_but_its_own_kit_waits_for_a_font(visit, own_host):
    connection_is_back = threading.Event()
    own_host.before = lambda path: "NotoSansArabic" not in path or connection_is_back.wait(120)
    at = visit(own_host.address)
    at.fill({"Players": "14"})
    at.page.set_default_timeout(SOONER_THAN_GIVING_UP_MS)

    def wait_for_text(selector, words):
        at.page.locator(selector, has_text=words).first.wait_for(state="attached")

    at.field("Title").fill("عيد")
    at.field("Players").fill("30")
    wait_for_text("#estimate", "85 to 110 minutes")
    at.field("Spares").fill("lots")
    wait_for_text(".problem.error", "lots")
    at.fill({"Title": "Party", "Spares": ""})
    assert "Party" in text(at.download())

    at.field("Title").fill("Eid عيد")
    at.field("Players").fill("20")
    wait_for_text("#estimate", "55 to 70 minutes")
    assert any("NotoSansArabic" in path for path in own_host.asked)
    connection_is_back.set()
    at.settle()
    expect(at.page.locator(".problem.error")).to_have_count(0)
    assert b"NotoSansArabic" in at.download()
