from subprocess import CompletedProcess

from scripts import environment


def test_where_the_tested_numba_has_no_wheel_no_other_is_installed(monkeypatch, capsys):
    """As on an Intel Mac with Python 3.14, where pip would choose a beta."""
    installed = []

    def pip(command, **_):
        if "--constraint" in command or any(word.startswith("numba==") for word in command):
            return CompletedProcess(command, 1, "", "No matching distribution")
        installed.append(command[-1])
        return CompletedProcess(command, 0)

    monkeypatch.setattr(environment.subprocess, "run", pip)
    environment._install(["pip"], [])
    assert installed == ["."]
    assert "Numba is not available" in capsys.readouterr().err
