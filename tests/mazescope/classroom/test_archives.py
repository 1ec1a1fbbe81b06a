import stat
import zipfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from core import language
from core.errors import MazescopeError
from mazescope.classroom import archives
from mazescope.classroom.archives import Allowance, unpack
from mazescope.classroom.collect import collect
from tests.mazescope.classroom.sample_class import hand_in, zipped

quick = settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def scratch(tmp_path):
    (folder := tmp_path / "a" / "b" / "c" / "scratch").mkdir(parents=True)
    return folder


def unpacked(data, scratch, allowance=None):
    Path("in.zip").write_bytes(data)
    found = unpack(Path("in.zip"), scratch, allowance or archives.for_a_run(), set)
    return {"/".join(parts): file for parts, file in found.items()}


def reasons(data, scratch):
    """Why each file is no code, by its name."""
    Path("in.zip").write_bytes(data)
    (item,) = collect(["in.zip"], [], scratch)
    return {Path(file.name).name: file.why_no_code for file in item.files()}


def test_no_name_leads_out_of_the_scratch_folder(tmp_path, scratch):
    names = ["../../up.py", str(tmp_path / "root.py"), "..\\..\\back.py", "C:/x.py", "a/.. /b.py"]
    found = unpacked(zipped({zipfile.ZipInfo(name): name for name in names}), scratch)
    assert {file.read_text() for file in found.values()} == set(names)
    written = {file for file in tmp_path.rglob("*") if file.is_file()}
    assert written == {*found.values(), tmp_path / "in.zip"}
    assert all(file.resolve().is_relative_to(scratch.resolve()) for file in found.values())


def test_why_an_archive_stays_packed_is_told_in_the_language_in_use(scratch):
    data = zipped({"a.py": ""})
    for _ in range(archives.MOST_NESTED):
        data = zipped({"inner.zip": data})
    with pytest.raises(MazescopeError) as refused:
        unpacked(data, scratch, Allowance(archives.MB, 0))
    with language.using(language.Wording("de")):
        assert "Grenze von 0 Dateien" in language._(refused.value.cause)
        assert "steckt in 4 Archiven" in language._(reasons(data, scratch)["inner.zip"])


def test_a_link_is_not_made(scratch):
    link = zipfile.ZipInfo("link")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    found = unpacked(zipped({link: "..", "link/a.py": ""}), scratch)
    assert "it is a link" in found["link"]
    assert not any(path.is_symlink() for path in scratch.rglob("*"))


@pytest.mark.parametrize("encoding", ["utf-8", "cp437"])
def test_a_name_keeps_its_accents_where_the_zip_states_no_encoding(scratch, encoding):
    name = "Tést Müller.py".encode(encoding)
    data = zipped({"x" * len(name): ""}).replace(b"x" * len(name), name)
    assert list(unpacked(data, scratch)) == ["Tést Müller.py"]


@pytest.mark.parametrize(
    ("files", "limit"),
    [({"a": bytes(600_000), "b": bytes(600_000)}, "1 MB"), (dict.fromkeys("abcd", ""), "3 files")],
)
def test_nothing_is_written_of_an_archive_over_a_limit(scratch, files, limit):
    with pytest.raises(MazescopeError, match=f"over the limit of {limit}"):
        unpacked(zipped(files), scratch, Allowance(archives.MB, 3))
    assert not any(scratch.iterdir())


def test_an_entry_that_understates_its_size_is_cut_off(scratch):
    size = (123_456).to_bytes(4, "little")
    data = zipped({"a.py": bytes(123_456)}).replace(size, (10).to_bytes(4, "little"))
    assert "damaged" in unpacked(data, scratch)["a.py"]
    assert sum(file.stat().st_size for file in scratch.rglob("*.py")) <= 10


def test_one_students_archives_share_a_limit_that_spares_the_others(scratch, monkeypatch):
    monkeypatch.setattr(archives, "for_a_student", lambda run: Allowance(archives.MB, 9, run))
    large = zipped({"large.py": " " * 600_000})
    files = {"uno.zip": zipped({"a.zip": large, "b.zip": large}), "zed.zip": zipped({"c.py": ""})}
    assert reasons(zipped(files), scratch) == {
        "large.py": None,
        "b.zip": "the archive is over the limit of 1 MB; unpack it to have it checked",
        "c.py": None,
    }


def test_archives_are_opened_only_so_deep(scratch):
    data = zipped({"a.py": ""})
    for _ in range(archives.MOST_NESTED - 1):
        data = zipped({"inner.zip": data})
    assert reasons(data, scratch) == {"a.py": None}
    assert "within 4 archives" in reasons(zipped({"inner.zip": data}), scratch)["inner.zip"]


def test_what_tools_made_is_not_unpacked(scratch):
    files = ["a.py", "env/pyvenv.cfg", "env/lib/six.py", "__MACOSX/a.py", ".git/HEAD"]
    reasons(zipped(dict.fromkeys(files, "")), scratch)
    assert [file.name for file in scratch.rglob("*") if file.is_file()] == ["a.py"]


def test_a_password_a_rare_method_and_a_huge_file_are_each_explained(scratch, monkeypatch):
    monkeypatch.setattr(archives, "LARGEST_FILE", 5)
    rare = zipfile.ZipInfo("rare.py")
    rare.compress_type = zipfile.ZIP_BZIP2
    data = bytearray(zipped({"locked.py": "", rare: "", "huge.py": "x = 100"}))
    data[data.index(b"PK\1\2") + 8] |= 1
    found = reasons(bytes(data), scratch)
    assert "password" in found["locked.py"]
    assert "rare method" in found["rare.py"]
    assert "over the limit" in found["huge.py"]


@quick
@given(st.lists(st.tuples(st.integers(0, 299), st.integers(0, 255)), max_size=4), st.data())
def test_a_damaged_archive_always_gets_a_reason_or_its_files(scratch, changes, draw):
    data = bytearray(zipped({"é/a.py": "x = 1\n" * 9, "b.zip": zipped({"c.py": ""})}))
    for place, value in changes:
        data[place % len(data)] = value
    hand_in(Path(), {"in.zip": bytes(data[draw.draw(st.sampled_from([0, 0, 0, 9])) :])})
    (item,) = collect(["in.zip"], [], scratch)
    assert all(file.why_no_code or file.path.is_file() for file in item.files())


def test_the_files_of_all_students_count_against_the_run():
    run = Allowance(archives.MB, 3)
    archives.for_a_student(run).spend(0, 2)
    with pytest.raises(MazescopeError, match="limit of 3 files"):
        archives.for_a_student(run).spend(0, 2)
