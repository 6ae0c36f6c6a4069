"""The page, in real Chromium, with speech as its microphone."""

import numpy as np
import pytest
import soundfile
from playwright.sync_api import expect, sync_playwright

from sds.audio import resample
from sds.server.access import lesser_token
from sds.server.studies import Sessions
from sds.server.words import words_in

PATIENCE_MS = 120_000
TOKEN = "0123456789abcdef"
STUDY = """
domain: coffee
seed: 1
consent: May we keep <b>your words</b>?
instructions: Order a drink.
conditions: {brief: {style: fixed, elaborateness: 1, indirectness: 1}, random: {style: random}}
questionnaire: {clarity: {text: It was clear.}, warmth: {text: It was kind.}}
"""
COUNT_FRAMES_PLAYED = """
const start = AudioBufferSourceNode.prototype.start;
window.played = 0;
AudioBufferSourceNode.prototype.start = function (when) { played++; start.call(this, when); };
"""


@pytest.fixture(scope="module")
def browser(program, speech, tmp_path_factory):
    microphone = tmp_path_factory.mktemp("browser") / "microphone.wav"
    said = np.pad(speech("I would like a large cappuccino."), (16_000, 64_000))  # over and over
    soundfile.write(microphone, resample(said, 16_000, 48_000), 48_000)
    fakes = [
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={microphone}",
    ]
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"), args=fakes)


@pytest.fixture
def visit(browser):
    """Opens a page, and fails if it throws or asks another site for anything."""
    troubles, context = [], browser.new_context()
    context.set_default_timeout(PATIENCE_MS)

    def open_page(api, path=""):
        page, home = context.new_page(), api.running.url
        page.on("pageerror", lambda error: troubles.append(error))
        page.on("console", lambda it: "Security Policy" in it.text and troubles.append(it.text))
        page.on("request", lambda it: home in it.url or troubles.append(it.url))
        page.add_init_script(COUNT_FRAMES_PLAYED)
        page.goto(f"{home}/{path}")
        return page

    yield open_page
    context.close()
    assert troubles == []


def say(page, text):
    page.get_by_label("type here").fill(text)
    page.keyboard.press("Enter")
    expect(page.locator("#captions .user.latest")).to_contain_text(text)


def test_talking(serve, engines, visit, wait_for):
    api = serve(engines, token=TOKEN)
    page = visit(api, f"#token={TOKEN}")
    page.context.grant_permissions(["microphone"])
    api.delete(f"/conversations/{wait_for(lambda: page.evaluate('sessionStorage.conversation'))}")
    page.get_by_role("button", name="Press to talk").dblclick()  # with an unsteady hand
    expect(page.locator("#captions .system").last).to_contain_text("cappuccino")
    wait_for(lambda: page.evaluate("played") > 10)
    page.get_by_role("button", name="Stop talking").click()
    expect(page.get_by_role("status")).to_have_text("The microphone is off.")
    say(page, "make it small")
    assert TOKEN not in page.url


def test_typing_and_inspecting(api, visit):
    page, markup = visit(api), '<img src=x onerror="alert(1)">'
    say(page, markup)
    assert page.locator("#captions img").count() == 0
    page.get_by_role("button", name="Inspector").click()
    say(page, "a large latte")
    expect(page.locator("#facts")).to_contain_text("coffeeDrink: latte")
    expect(page.locator("#styles")).to_contain_text("if I heard you well")
    expect(page.locator("#timings")).to_contain_text("nlu")
    assert page.locator("#plots circle").count() == 4  # two turns in two dimensions

    with page.expect_response("**/modules"):
        page.get_by_label("style", exact=True).uncheck()
    page.reload()
    expect(page.get_by_label("style", exact=True)).not_to_be_checked()
    say(page, "make it small")
    assert page.locator("#plots circle").count() == 4
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as a script").click()
    assert "user: make it small" in download.value.path().read_text()

    page.set_viewport_size({"width": 320, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    api.delete(f"/conversations/{page.evaluate('sessionStorage.conversation')}")
    page.get_by_label("type here").fill("hello")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("started a new one")
    expect(page.locator("#captions .user")).to_have_text("You: hello")
    page.get_by_role("button", name="Back to the conversation").click()
    expect(page.get_by_role("button", name="Inspector")).to_be_focused()


def test_a_residents_page_in_another_language(serve, visit, shop, wait_for, monkeypatch):
    words = words_in("es")
    monkeypatch.setattr("sds.server.running.words_in", lambda _: words)
    page = visit(api := serve(), "?caller=Room+12")
    page.set_viewport_size({"width": 360, "height": 380})  # above a phone's keyboard
    expect(page.get_by_role("button", name=words["restart"])).to_be_visible()
    expect(page.locator("#inspect")).to_be_hidden()

    page.route("**/turns", lambda route: route.fulfill(status=429), times=1)
    page.get_by_label(words["typeOnly"]).fill("help, I have fallen and can't get up")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text(words["tooFast"])
    api.pragma("query_only = ON")
    page.get_by_role("button", name=words["send"]).click()
    expect(page.locator("#captions .urgent")).to_be_in_viewport()
    assert [alarm["caller"] for alarm in wait_for(shop.alarms)] == ["Room 12"]


def test_a_participant_takes_part_and_withdraws(serve, visit, connect, tmp_path):
    (file := tmp_path / "study.yml").write_text(STUDY)
    sessions, token = Sessions(file), lesser_token(TOKEN, "participant")
    api, study = serve(sessions=sessions, token=TOKEN), sessions.study
    page = visit(api, f"?study#token={token}")
    expect(page.get_by_text("May we keep <b>your words</b>?")).to_be_visible()
    assert study.participants() == []
    page.get_by_role("button", name="I agree").click()
    say(page, "a latte")
    expect(page.get_by_role("button", name="Inspector")).to_be_hidden()

    with connect(api.base_url, token) as other:
        theirs = other.post("/study/participants", json={"consent": True}).json()["id"]
        assert other.say(theirs, "a mocha")["system"]["why"] == ""
        assert other.heard(theirs) == ["a mocha"]
        assert other.put(f"/study/answers/{theirs}", json={"clarity": 6}).status_code == 422
        assert other.post("/study/participants", json={"consent": False}).status_code == 422
        for method, path in (["GET", "/export"], ("PUT", f"/conversations/{theirs}/modules")):
            assert other.request(method, path).status_code == 401

    say(page, "goodbye")
    page.get_by_role("group", name="It was clear.").get_by_label("4").check()
    page.get_by_role("button", name="Send my answers").click()
    expect(page.get_by_text("Thank you for taking part")).to_be_visible()
    assert study.participant(1).answers == {"clarity": 4}
    assert [record.heard for record in study.turns(1)] == ["", "a latte", "goodbye"]
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Delete my data").click()
    expect(page.get_by_text("has been deleted")).to_be_visible()
    assert [participant.number for participant in study.participants()] == [2]
