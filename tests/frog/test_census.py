import dataclasses
import multiprocessing
import threading
import time
from bisect import bisect
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import islice
from types import SimpleNamespace

import needs
import oracle
import pytest
from cases import KNOWN_CENSUS, KNOWN_HARDEST
from needs import psutil

import frogpuzzle as fp


@pytest.mark.parametrize(("length", "counts"), KNOWN_CENSUS.items())
def test_known_censuses(length, counts):
    assert (
        fp.distribution(length)
        == fp.distribution(length, 10**30)
        == fp.Distribution(length, counts, 0)
    )
    assert fp.distribution(length, 10) == fp.Distribution(length, counts[:10], sum(counts[10:]))


def test_easy_boards_of_length_100():
    easy = fp.distribution(100, limit=10)
    assert easy.counts[:5] == [495100, 931492, 2717864, 6945682, 15037878]
    assert easy.counts[5:] == [35366296, 80215852, 185087242, 416862046, 936634562]
    assert (easy.total, easy.mean) == (100 * 2**99, None)


def test_the_summary():
    census = fp.distribution(20)
    assert (census.total, round(census.mean, 2)) == (20 * 2**19, 11.83)
    assert fp.distribution(50, 0) == fp.Distribution(50, [], 50 * 2**49)
    with pytest.raises(dataclasses.FrozenInstanceError):
        census.beyond = 1


@pytest.mark.parametrize("length", range(1, 13))
def test_listings_equal_search(length):
    truth = oracle.fewest_moves(length)
    most = max(truth.values())
    assert sorted(fp.boards(length)) == sorted(truth)
    for moves in [*range(most + 2), 256, 10**30]:
        assert sorted(fp.boards(length, moves=moves)) == sorted(
            b for b in truth if truth[b] == moves
        )
    assert fp.hardest(length) == sorted(board for board in truth if truth[board] == most)


@pytest.mark.parametrize("length", KNOWN_HARDEST)
def test_known_hardest_boards(length):
    moves, count = KNOWN_HARDEST[length]
    if count > 1_000_000:
        ways = rf"{count:,} boards .* sample, .* boards\({length}, moves={moves}\)"
        with pytest.raises(fp.TooLargeError, match=ways):
            fp.hardest(length)
        return
    hardest = fp.hardest(length)
    assert (len(hardest), sorted(set(hardest))) == (count, hardest)
    assert set(fp.solve_many(hardest, None)) == {moves}
    if 32 < length < 70:
        assert fp.most_moves(length) == moves
        assert sorted(fp.boards(length, moves=moves)) == hardest
        assert list(fp.boards(length, moves=moves + 1)) == []


@pytest.mark.parametrize(
    ("length", "moves"), [(30, 25), (93, 111), (100, 9), (1000, 3), (5000, None)]
)
def test_listings_are_lazy(length, moves):
    some = list(islice(fp.boards(length, moves=moves), 2000))
    assert len(set(some)) == 2000
    assert set(map(len, some)) == {length}
    assert moves is None or set(fp.solve_many(some, None)) == {moves}


@pytest.mark.parametrize(
    "work", [fp.distribution, fp.boards, fp.hardest, fp.most_moves, fp.diameter, fp.estimate]
)
def test_bad_lengths_fail_at_the_call(work):
    for length in (0, -1):
        with pytest.raises(fp.InvalidInputError, match="length must"):
            work(length)
    with pytest.raises(TypeError, match="length must be an integer"):
        work(5.0)


@needs.child
def test_a_process_pool_gives_the_same_census():
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        for length, limit in [(1, None), (9, 3), (25, None), (24, 20), (100, 5)]:
            assert fp.distribution(length, limit, executor=pool) == fp.distribution(length, limit)


@needs.threads
def test_an_executor_lifts_the_length_limit_and_a_failure_cancels_the_rest():
    futures = []

    class Failing(ThreadPoolExecutor):
        def submit(self, *call):
            if len(futures) == 20:
                futures[0].result()
                raise ConnectionError
            futures.append(super().submit(*call))
            return futures[-1]

    with Failing(1) as pool, pytest.raises(ConnectionError):
        fp.distribution(40, executor=pool)
    assert sum(futures[0].result()) == 2 * 512 * 2**19
    assert futures[-1].cancelled()


@pytest.mark.parametrize(("workers", "least", "most"), [(2, 2, 48), (200, 200, 1024)])
def test_tasks_in_flight_keep_the_workers_busy_but_stay_few(monkeypatch, workers, least, most):
    now, ends, in_flight = [0], [0] * workers, []

    class Cluster:
        """Each task takes one tick of a clock that only waiting moves."""

        def submit(self, *_):
            end = max(now[0], ends[-workers]) + 1
            ends.append(end)
            in_flight.append(len(ends) - bisect(ends, now[0]))
            return SimpleNamespace(result=lambda: now.__setitem__(0, end) or [0])

    monkeypatch.setattr("frogpuzzle._frog.executor.time", SimpleNamespace(monotonic=lambda: now[0]))
    fp.distribution(36, executor=Cluster())
    assert least <= min(in_flight[-100:]) <= max(in_flight) <= most


@needs.child
@needs.cluster
@pytest.mark.slow
def test_dask_gives_the_same_census_even_if_a_worker_is_killed():
    distributed = pytest.importorskip("distributed")
    options = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "worker_dashboard_address": "127.0.0.1:0",
    }
    options["scheduler_kwargs"] = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with (
        distributed.LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster,
        distributed.Client(cluster) as client,
    ):
        assert fp.distribution(23, executor=client.get_executor()) == fp.distribution(23)

        keys, executor = [], client.get_executor()

        def submit(*task):
            keys.append(distributed.client.tokenize(*task))
            return executor.submit(*task)

        for _ in range(2):
            fp.distribution(21, executor=SimpleNamespace(submit=submit))
        assert len(set(keys)) == len(keys), "two censuses share no task"

        worker = cluster.workers[0]
        address, victim, interrupted = worker.worker_address, psutil.Process(worker.pid), []

        def kill_when_busy():
            deadline = time.monotonic() + 60
            while not interrupted and time.monotonic() < deadline:
                interrupted.extend(client.processing()[address])
            victim.kill()

        killer = threading.Thread(target=kill_when_busy)
        killer.start()
        census = fp.distribution(29, executor=client.get_executor())
        killer.join()
        assert interrupted
        assert census == fp.distribution(29)
