"""With no fabric: the host that the failures share, and who failed first."""

import json

import pytest
from support import alarms, explain


def retry(host, peer, second=0):
    return (f"n{host}: 2026-03-02_10:00:{second:02}.600+0000: [E] VERBS RDMA closed connection to 10.0.0.{peer} "
            f"(n{peer}) on mlx5_0 port 1 fabnum 0 index 7 cookie 9 RDMA write error IBV_WC_RETRY_EXC_ERR\n")


def closed(host, peer):
    return f"n{host}:1:1 [0] NCCL WARN socketProgress: Connection closed by remote peer n{peer}<50122>\n"


def first(text):
    finding = alarms(explain(text))[0]
    return finding["cause"], finding["confidence"], finding["where"]


STRAYS = retry(31, 32) + retry(33, 34)


def test_a_common_peer_among_strays():
    assert first("".join(retry(n, 9) for n in range(10, 20)) + STRAYS) == ("peer-died", "likely", [{"node": "n9"}])


def test_a_common_end_that_is_alive_has_a_bad_link():
    log = "".join(retry(n, 9) + retry(9, n) for n in range(10, 20)) + STRAYS
    assert first(log) == ("link-errors", "likely", [{"node": "n9", "device": "mlx5_0", "port": 1}])


@pytest.mark.parametrize("name", ["n9", "c009", "c401-101", "a100-9"])
def test_a_hosts_file_ties_an_address_to_the_host_that_logs(tmp_path, name):
    (tmp_path / "hosts").write_text(f"10.0.0.9 {name}-ib0\n")
    log = "".join(retry(n, 9) for n in range(10, 14)).replace(" (n9)", "") + retry(9, 10).replace("n9", name)
    finding = alarms(explain(log, "--hosts", tmp_path / "hosts"))[0]
    assert (finding["cause"], finding["where"][0]["node"]) == ("link-errors", name)


def test_one_hosts_log_proves_little():
    assert first("".join(retry(9, n, 12 * (n - 10)) for n in range(10, 15)))[1] == "possible"


def test_pairs_that_share_nothing_name_nothing():
    assert first("".join(retry(n, n + 20) for n in range(10, 20)))[2] == []


def test_the_common_peers_own_error_stays_first():
    parsed = explain("n9:1:1 [0] NCCL WARN Call to ibv_reg_mr failed with error Cannot allocate memory\n"
                     + "".join(closed(n, 9) for n in range(10, 14)))
    assert alarms(parsed)[0]["cause"] == "memlock-limit"
    assert any(note.startswith("n9 failed first") for note in parsed["notes"])


def test_a_chain_of_lost_peers_is_followed_to_its_start():
    assert first(closed(4, 3) + closed(3, 2) + closed(2, 7) + closed(8, 7)) == ("peer-died", "likely", [{"node": "n7"}])


def test_the_rank_that_failed_first_by_the_clock():
    failure = "NCCL WARN Call to ibv_reg_mr failed with error Cannot allocate memory\n"
    parsed = explain("[rank0]: 2026-03-02T10:10:09Z Watchdog caught collective operation timeout\n"
                     f"[rank2]: 2026-03-02T10:00:30Z {failure}[rank5]: 2026-03-02T10:00:09Z {failure}")
    assert any(note.startswith("Rank 5 failed first") for note in parsed["notes"])


def test_no_rank_is_first_where_all_have_the_same_error():
    parsed = explain("".join(f"{rank}: NCCL WARN Call to ibv_reg_mr failed with error Cannot allocate memory\n"
                             for rank in range(4)) + "3: Watchdog caught collective operation timeout\n")
    assert not any("failed first" in note for note in parsed.get("notes", []))


def mesh(failing):
    pairs = [(a, b) for a in range(5) for b in range(a)]
    return json.dumps({"schema": "ibdoctor.snapshot/1", "trials": [
        {"host": f"n{a}", "peer_host": f"n{b}", "outcome": 2 * failing(a, b)} for a, b in pairs]})


def test_tested_pairs_with_no_fabric():
    assert explain(mesh(lambda a, b: False))["verdict"] == "ok"
    assert first(mesh(lambda a, b: 2 in (a, b))) == ("link-errors", "likely", [{"node": "n2"}])
    assert first(mesh(lambda a, b: (a, b) == (3, 1))) == ("link-errors", "possible", [{"node": "n3"}, {"node": "n1"}])
