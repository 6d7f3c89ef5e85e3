import socket
import sys
from contextlib import contextmanager

import pytest

from skirmish.analysis import executors

DUEL = "brewhouse.grudge_match"


@contextmanager
def local_cluster(workers):
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(
        host="127.0.0.1",
        protocol="tcp",
        scheduler_port=0,
        n_workers=workers,
        threads_per_worker=2,
        processes=True,
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    ) as cluster:
        yield cluster.scheduler_address


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(executors, "ANSWER_SECONDS", 1)


def test_a_cluster_gives_the_report_of_one_process(report):
    arguments = (DUEL, "--games", 12, "--vary", "item_breaks=no,yes")
    with local_cluster(1) as address:
        assert report(*arguments, "--cluster", address) == report(*arguments)


def test_a_cluster_without_workers_is_an_error(simulate, impatient):
    with local_cluster(0) as address:
        code, _, err = simulate(DUEL, "--cluster", address)
    assert code == 2
    assert "no workers" in err


def test_a_cluster_that_does_not_answer_is_an_error(simulate, impatient):
    pytest.importorskip("distributed")
    # Bound, so that the port stays ours, but not listening.
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        code, _, err = simulate(DUEL, "--cluster", f"tcp://127.0.0.1:{closed.getsockname()[1]}")
    assert code == 2
    assert "did not answer" in err


def test_a_missing_extra_is_named(simulate, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    code, _, err = simulate(DUEL, "--cluster", "tcp://127.0.0.1:0")
    assert code == 2
    assert "extra `cluster`" in err
