"""The playground as a student uses it. Python's start is slow, so each test is a whole visit."""

import json
import os

import pytest

import mazescope
from render.playground import document, wording
from render.playground.lesson import Lesson
from tests.render.page.pages import chromium
from tests.render.playground import verdicts
from tests.render.playground.browsing import Student, expect, need_runtime
from tests.render.service.serving import serving

BFS = wording.starter()
DOUBTFUL = b"*1*****\n*   * *\n*** * *\n*     *\n*****2*\n"


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


def written(file, lesson):
    need_runtime()
    file.write_text(document.whole_file(lesson), encoding="utf-8")
    return file.as_uri()


def test_a_visit_from_a_file_with_the_network_off(browser, tmp_path):
    lesson = Lesson(starter=BFS, mazes={"first": mazescope.load("05x05-01")})
    student = Student(browser, written(file := tmp_path / "week.html", lesson))
    page = student.page
    student.sees("Step 0")
    expect(student.editor).to_contain_text("def bfs")

    student.tap("Draw")
    student.begins_maze(4, 3)
    student.strokes(4, (1.5, 0.5), (1.5, 1.5))
    student.strokes(4, (3.5, 0.5))
    student.tap("Undo: Draw")
    student.tap("Done")
    student.tap("dfs")
    student.to_the_end()
    drawn = mazescope.search(mazescope.load(_saved(tmp_path, "S#..\n.#..\n...Z\n")), "dfs")
    student.sees(drawn.explain(len(drawn)))

    printing = BFS.replace("    while", "    print('</script><b>' + str(len(graph)))\n    while")
    student.press("Run", printing)
    assert page.inner_text("#printed") == "</script><b>10\n"
    student.to_the_end()
    student.sees("took (3,2)")
    expect(page.locator("dt:text-is('here') + dd")).to_contain_text("2)")
    assert "return paths[here]" in page.locator(".cm-line.ran").last.inner_text()

    student.press("Run", "def bfs(graph, start, goal):\n    print('before')\n    while True: pass")
    expect(page.locator("#error")).to_contain_text("it runs on and on")
    assert (page.inner_text("#printed"), page.inner_text(".fault")) == (
        "before\n",
        "    while True: pass",
    )

    student.press("Check", BFS.replace("pop(0)", "pop()"))
    assert student.verdicts() == ["wrong bfs"]
    step = (button := page.get_by_role("button", name="Show me step")).inner_text().split()[-1]
    taken = page.inner_text("#verdicts p").split(f"step {step} takes ")[1].split(", at")[0]
    button.click()
    student.sees(f"Step {step}: took {taken} ")

    page.select_option("#maze", "05x05-04")
    student.press("Run", BFS.replace("        #", "        range(8)[len(paths)]\n        #"))
    expect(page.locator("#error")).to_contain_text("IndexError")
    assert page.inner_text(".cm-line.fault").strip() == "range(8)[len(paths)]"
    student.sees("took")

    page.select_option("#file", "laby_1_arrows.py")
    student.press("Run")
    assert page.inner_text("#printed").splitlines()[1].startswith("| S   < |")
    student.to_the_end()
    student.sees("marked")
    student.press("Check")
    assert student.verdicts() == ["pass"]
    page.select_option("#file", "laby_3_distances.py")
    expect(page.locator("#maze")).to_have_value("10x10-02")

    page.select_option("#file", "solver.py")
    expect(student.editor).to_contain_text("range(8)[len(paths)]")
    student.write("import itertools\nsum(itertools.count())\n")  # no line is counted in there
    student.tap("Run")
    student.tap("Stop")
    expect(page.locator("#error")).to_have_text("Stopped.")
    student.press("Run", prying := "import js\njs.localStorage")
    expect(page.locator("#error")).to_contain_text("AttributeError")

    # From here on the file is cut short, as a download may be. That also saves Python's start.
    text = file.read_text(encoding="utf-8").partition('<script type="application/gzip"')[0]
    file.write_text(text, encoding="utf-8")
    page.reload()
    expect(page.locator("#state")).to_contain_text("Python cannot start")
    expect(page.locator("#maze")).to_have_value("10x10-02")
    assert student.downloads("Download") == ("solver.py", prying.encode())
    assert page.locator("#stale").is_hidden()

    renewed = text.replace(json.dumps(BFS), '"# new"').replace('"maze=first"', '"maze=swamp"')
    file.write_text(renewed, encoding="utf-8")
    page.goto(file.as_uri())
    expect(page.locator("#maze")).to_have_value("swamp")
    expect(student.editor).to_contain_text("import js")
    student.tap("Take the new starter")
    expect(student.editor).to_have_text("# new")
    student.tap("Undo")
    expect(student.editor).to_contain_text("import js")
    assert student.errors == []
    assert {url.partition(":")[0] for url in student.requests} <= {"file", "data", "blob"}
    page.context.close()


def _saved(folder, text):
    (folder / "maze.txt").write_text(text)
    return folder / "maze.txt"


def test_the_home_page_on_a_phone_without_the_runtime(browser, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    with serving("--workers", "1") as client:
        phone = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
        student = Student(browser, str(client.base_url), reduced_motion="no-preference", **phone)
        page = student.page
        expect(student.player.locator("#play")).to_have_accessible_name("Pause")
        assert page.evaluate("document.documentElement.scrollWidth") == 360

        busy = {"status": 503, "headers": {"Retry-After": "0.05"}, "body": "{}"}
        page.route("**/play?*", lambda route: route.fulfill(**busy), times=2)
        page.select_option("#maze", "romania")
        student.sees("Arad")
        assert sum("/play?maze=romania" in url for url in student.requests) == 3

        student.tap("More")
        student.tap("depth-limited")
        expect(page.locator("#refusal")).to_contain_text("needs “Depth limit”")
        assert page.locator("iframe").is_hidden()
        student.tap("bfs")

        student.opens("<b>.txt", DOUBTFUL)
        expect(page.locator("#refusal")).to_contain_text("<b>.txt")
        page.locator("#choices button:has(img)").first.click()
        student.sees("Step")
        assert "legend=" in page.url
        student.tap("More")
        page.select_option("[name=heuristic]", "euclidean")
        expect(page.locator("#notes")).to_contain_text("“Estimate”")
        name, content = student.downloads("Download the GIF")
        assert (name[-5:], content[:6]) == ("_.gif", b"GIF89a")
        expect(page.locator("#notes")).to_contain_text("“Estimate”")

        student.tap("Draw")
        expect(page.locator("#drawn")).to_be_in_viewport(ratio=1)
        student.begins_maze(3, 2, thin=True)
        student.strokes(3, (1, 0.1), (1.05, 0.9))
        student.strokes(3, (2, 1.9), (2, 1.1))
        student.tap("Done")
        student.to_the_end()
        student.sees("Step 6: took (2,1)")
        page.wait_for_url("**step=6")
        assert "legend=" not in page.url
        other = Student(browser, page.url)
        other.sees("Step 6: took (2,1)")
        other.page.goto(page.url.replace("file=", "file=AAAA"))
        expect(other.page.locator("#refusal")).to_contain_text("cut off")
        other.page.context.close()

        student.tap("Type")
        assert page.input_value("#text").startswith("+---+---+---+\n| S |")
        page.fill("#text", "S A 1\nA G 2")
        student.tap("Done")
        student.tap("Practise")
        expect(student.player.locator("#question")).to_contain_text("Pick the node")
        assert student.errors == []
        assert all(str(client.base_url) in u for u in student.requests if u.startswith("http"))
        page.context.close()


@pytest.mark.skipif(not os.environ.get("MAZESCOPE_SLOW"), reason="MAZESCOPE_SLOW is not set")
def test_the_verdicts_are_those_of_the_command(browser, tmp_path):
    student = Student(browser, written(tmp_path / "all.html", Lesson()))

    def checked(solver):
        student.tap("More: File")
        student.page.fill("#function", solver.function)
        student.page.select_option("#exercise", solver.exercise)
        student.page.keyboard.press("Escape")
        student.press("Check", solver.code)
        return student.verdicts()

    assert verdicts.differences(checked) == {}
