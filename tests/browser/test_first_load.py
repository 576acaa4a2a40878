"""What a new player's browser downloads, and from where."""

from playwright.sync_api import expect

BUDGET = 100_000
NOTE_WHEN_SEATED = """new MutationObserver(() => {
  if (document.querySelector(".seat")) window.seatedAt ??= performance.now();
}).observe(document, { subtree: true, childList: true })"""
ASKED_FOR_LATER = """() => performance.getEntriesByType("resource")
  .filter(({ name, startTime }) => startTime > seatedAt && !name.endsWith(".woff2"))
  .map(({ name }) => name)"""


def test_the_first_load_is_light_and_all_from_this_server(visit, serve, sqlite_database):
    player = visit(serve(sqlite_database, scenes="on"), locale="fr")
    player.page.add_init_script(NOTE_WHEN_SEATED)
    finished = []
    player.page.on("requestfinished", lambda request: finished.append(request))
    player.go("/").page.locator(".front-actions > .primary").click()
    expect(player.page.locator(".seat")).to_have_count(7)
    expect(player.page.locator("[data-scenes]")).to_be_attached()
    player.page.evaluate("document.fonts.ready")
    assert not player.page.evaluate("isSecureContext")

    so_far = [*finished]
    later = player.page.evaluate(ASKED_FOR_LATER)
    finished = [request for request in so_far if request.url not in later]
    assert any("scenes-" in url for url in later)
    sizes = [request.sizes() for request in finished]
    total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    print(f"First load: {total:,} bytes in {len(finished)} requests")
    assert sum(request.resource_type == "font" for request in finished) == 3
    assert all(request.url.startswith(player.origin) for request in finished)
    assert total <= BUDGET


def test_the_front_page_credits_the_authors_and_names_the_licence(visit):
    credit = visit().go("/").page.get_by_role("contentinfo")
    expect(credit).to_contain_text("Mike Boxleiter, Tommy Maranges and Mac Schubert")
    expect(credit.get_by_role("link", name="secrethitler.com")).to_be_visible()
    expect(credit.get_by_role("link", name="CC BY-NC-SA 4.0")).to_be_visible()
