import pytest

from tui.state.playback import Playback


def test_play_keeps_the_fractions_of_short_ticks():
    playback = Playback(end=100, chosen_speed=2)
    for _ in range(24):
        playback.advance(0.125)
    assert playback.step == 6


def test_play_stops_at_the_end_and_begins_again_on_request():
    playback = Playback(end=10)
    playback.advance(60)
    assert (playback.step, playback.playing) == (10, False)
    playback.toggle()
    assert (playback.step, playback.playing) == (0, True)


@pytest.mark.parametrize("end", [1, 7, 660, 3_000_000])
def test_speed_runs_from_one_step_a_second_to_the_whole_search(end):
    playback = Playback(end=end)
    for _ in range(30):
        playback.faster()
    assert playback.speed == end
    for _ in range(30):
        playback.slower()
    assert playback.speed == 1


@pytest.mark.parametrize("end", [30, 660, 10_000, 3_000_000])
def test_a_search_of_any_length_plays_in_about_half_a_minute(end):
    playback = Playback()
    playback.load(end)
    assert 14 <= end / playback.speed <= 35


def test_stepping_pauses_and_stays_within_the_search():
    playback = Playback(end=3)
    playback.skip(-1)
    assert (playback.step, playback.playing) == (0, False)
    playback.skip(9)
    assert playback.step == 3


@pytest.mark.parametrize(("step", "then"), [(4, 4), (10, 25)])
def test_a_changed_search_keeps_the_step_unless_the_result_was_on_show(step, then):
    playback = Playback()
    playback.load(10)
    playback.seek(step)
    playback.stay_at_end()
    playback.load(25)
    assert playback.step == then
