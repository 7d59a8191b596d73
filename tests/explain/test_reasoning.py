import random

import pytest
from support import alarms, causes, explain, run

MEMLOCK = "app: ibv_reg_mr failed: Cannot allocate memory\n"
FLUSH = "app: completion status IBV_WC_WR_FLUSH_ERR\n"
HEALTHY = "CA 'mlx5_0'\nPort 1:\nState: Active\nBase lid: 3\nSM lid: 1\nLink layer: InfiniBand\n"


@pytest.mark.parametrize(
    "errno",
    ["errno 12", "errno=12", "err -12", "ENOMEM", "(12)  Cannot allocate memory", "rc = 12", "ret:-12"],
)
def test_an_unknown_program_is_understood_in_any_spelling(errno):
    first = explain(f"zork[77]: ibv_reg_mr() failed, {errno}")["findings"][0]
    assert first["title"] == "The locked-memory limit is too low for the memory being registered"


def test_a_fact_elsewhere_in_the_paste_settles_the_cause():
    assert explain(MEMLOCK)["findings"][0]["confidence"] == "possible"
    first = explain(MEMLOCK + "$ ulimit -l\n64\n")["findings"][0]
    assert (first["cause"], first["severity"], first["confidence"]) == ("memlock-limit", "error", "likely")
    assert {proof["line"] for proof in first["evidence"]} == {1, 3}


def test_another_hosts_fact_does_not():
    text = "n1: " + MEMLOCK + "n1: max locked memory (kbytes, -l) unlimited\nn2: max locked memory (kbytes, -l) 64\n"
    assert all(f["confidence"] == "possible" for f in explain(text)["findings"] if f["severity"] == "error")


def test_consequences_go_under_their_cause_whatever_the_order():
    for text in FLUSH * 50 + MEMLOCK, MEMLOCK + FLUSH * 50:
        leaders = [finding for finding in alarms(explain(text)) if not finding.get("rival")]
        assert [finding["cause"] for finding in leaders] == ["memlock-limit"]
        assert [proof["count"] for proof in leaders[0]["evidence"]] == [1, 50]


def test_two_faults_get_a_finding_each():
    parsed = explain(MEMLOCK + "app: ibv_open_device: Permission denied\n")
    assert {f["cause"] for f in alarms(parsed) if not f.get("rival")} == {"memlock-limit", "device-permission"}


def test_an_error_that_nothing_explains_is_listed_and_never_ok():
    parsed = explain(HEALTHY + "zork: RDMA frobnicator failed\n")
    assert parsed["verdict"] == "unknown"
    assert [line["text"] for line in parsed["unexplained"]] == ["zork: RDMA frobnicator failed"]


def test_text_without_rdma_is_unknown_with_a_reason():
    parsed = explain("make: Nothing to be done for 'all'.\n")
    assert (parsed["verdict"], parsed["findings"]) == ("unknown", [])
    assert "no RDMA" in parsed["unchecked"][0]["why"]


def test_prose_is_not_evidence():
    prose = "I thought that we had ibv_reg_mr failed errors, but my colleague says no.\n"
    assert explain(prose + HEALTHY)["verdict"] == "ok"
    assert causes(explain(prose + "app: ibv_open_device: Permission denied\n"))[0] == "device-permission"


def test_a_question_that_only_quotes_an_error_gets_a_possible_answer():
    first = explain("Does anyone know why my jobs die with IBV_WC_RNR_RETRY_EXC_ERR?")["findings"][0]
    assert (first["cause"], first["confidence"]) == ("verbs-misuse", "possible")


def test_a_log_cannot_put_code_into_a_suggested_command(tmp_path):
    (tmp_path / "site.yaml").write_text(
        "signatures:\n  - {match: 'gizmo broke on {thing}', causes: {link-down: 90}, next: 'ping {thing}'}\n"
    )
    assert explain("gizmo broke on n1", "--knowledge", tmp_path)["findings"][0]["next"] == ["ping n1"]
    assert explain("gizmo broke on n1;reboot", "--knowledge", tmp_path)["findings"][0]["next"] == ["ping THING"]


def test_a_log_cannot_steer_the_terminal():
    assert "\x1b" not in run("explain", stdin="app: \x1b]0;title\x07 ibv_reg_mr failed \x1b[2J\u202e").stdout


def test_rules_that_took_part_can_be_listed():
    assert "tables/memory.yaml:" in run("explain", "--rules", stdin=MEMLOCK).stdout


@pytest.mark.parametrize("seed", range(10))
def test_routine_lines_never_change_the_diagnosis(seed):
    routine = ["step 17: loss 0.25", "", "Loaded module gcc/12", "[I] VERBS RDMA connected to 10.0.0.2", "errors: 0"]
    lines = random.Random(seed).choices(routine, k=200) + [MEMLOCK, FLUSH]
    random.Random(seed).shuffle(lines)
    assert causes(explain("\n".join(lines))) == causes(explain(MEMLOCK + FLUSH))


def test_a_storm_does_not_crowd_out_the_facts_after_it():
    storm = "".join(
        f"[E] VERBS RDMA closed connection to 10.{i >> 8}.{i & 255}.1 (n{i}) on mlx5_0 port 1 fabnum 0 "
        "RDMA write error IBV_WC_RETRY_EXC_ERR\n"
        for i in range(31000)
    )
    assert "middleware-bug" in causes(explain(storm + "# UCT version=1.8.0 revision c30b7da\n"))


def test_a_pattern_does_not_run_on_into_the_programs_next_message(tmp_path):
    (tmp_path / "site.yaml").write_text("signatures:\n  - {match: 'gizmo link {*}is broken', causes: {pkey: 90}}\n")
    first = "gizmod: the gizmo link between the first and the second cabinet\n"
    assert causes(explain(first + "is broken\n", "--knowledge", tmp_path)) == ["pkey"]
    assert causes(explain(first + "gizmod: the lamp is broken\n", "--knowledge", tmp_path)) == []


def test_an_unexplained_error_gets_a_guess_that_raises_no_alarm():
    parsed = explain("[qedr_check:12(qedr1)]create qp: unsupported inline data size=0x200 requested\n")
    first = parsed["findings"][0]
    assert (parsed["verdict"], len(parsed["unexplained"])) == ("unknown", 1)
    assert (first["cause"], first["severity"], first["confidence"]) == ("verbs-misuse", "info", "possible")


@pytest.mark.parametrize(
    ("line", "verdict", "cause"),
    [
        ("rdma: could not get the second queue pair moved to RTR: No such device", "fault", "gid-index"),
        ("CreateQP failed, errno=22", "unknown", "verbs-misuse"),
        ("[n1:mpi_rank_0] pkey table is not initialized", "unknown", "pkey"),
    ],
)
def test_an_unknown_program_is_understood_in_its_own_words(line, verdict, cause):
    parsed = explain(line)
    assert (parsed["verdict"], parsed["findings"][0]["cause"]) == (verdict, cause)


@pytest.mark.parametrize(
    "line",
    ["HTTP POST send failed: Connection refused", "Failed to set modem line to RTS", "can't create memory region"],
)
def test_a_phrase_outside_rdma_raises_no_alarm(line):
    assert explain(line)["verdict"] == "unknown"


def test_a_faint_line_counts_only_in_a_short_paste_with_nothing_else_wrong():
    faint = "zork: the HCA is busy\n"
    assert len(explain(faint)["unexplained"]) == 1
    assert not explain("step 1 converged\n" * 600 + faint)["unexplained"]
    assert not explain("ibv_reg_mr failed: errno 12\n" + faint)["unexplained"]


@pytest.mark.parametrize("line", [
    "The authenticity of host 'login.example.fi' can't be established.",
    "ERROR: cannot read results.dat",
    "tar: a.txt: Cannot change ownership to uid 1000, gid 100: Invalid argument",
    "ptxas fatal: Value 'sm_90' is not defined for option 'gpu-name'",
    "nvidia-smi returned invalid output",
    'connect(3, {sa_family=AF_UNIX, sun_path="/run/x"}, 110) = -1 ENOENT (No such file or directory)',
    "error:0608B096:digital envelope routines:EVP_PKEY_encrypt_init:operation not supported",
    "ACPI: button: The lid device is not compliant to SW_LID.",
    "no vma found for this address",
    "Compute node NID 12 not found",
    "vfio-pci: probe of 0000:05:00.0 failed with error -22",
    "kubectl wait --timeout=60s job/nccl-test",
    "ibstat -l  # fails if the driver is not loaded",
    "# Do not use RDMA on the login nodes",
    "Added 'UPDATE_ONBOOT=no to /etc/infiniband/openib.conf",
    'node_rdma_write_err{device="efa_0",port="1"} 0',
    "RX: bytes packets errors dropped overrun mcast",
    "#0  ibv_post_send (qp=0x1, wr=0x2, bad_wr=0x3) at verbs.h:100",
    "0/2 nodes are available: 2 Insufficient nvidia.com/pgpu.",
])
def test_a_namesake_an_option_or_a_comment_gets_no_guess(line):
    parsed = explain(line + "\n")
    assert (parsed["findings"], parsed["unexplained"]) == ([], [])


@pytest.mark.parametrize("fact", ["NCCL version 2.18.5", "mpirun (Open MPI) 4.1.6", "rdma_rxe: loaded"])
def test_a_fact_hides_no_error_before_it(fact):
    assert explain(f"zork: RDMA frobnicator ready, {fact}\n")["verdict"] == "ok"
    assert explain(f"rdma.c:12: ERROR: {fact}\n")["verdict"] == "ok"
    line = f"zork: RDMA frobnicator failed, {fact}"
    assert [line["text"] for line in explain(line + "\n")["unexplained"]] == [line]


def test_a_negative_result_after_a_call_is_a_failure():
    assert causes(explain("zork: rdma_resolve_addr: -1\n")) == causes(explain("zork: rdma_resolve_addr failed\n"))
    assert explain("zork: rdma_resolve_addr: -1\n")["verdict"] == "fault"
    assert explain("zork: rdma_resolve_addr: 0\nzork: rdma_queue_depth: -1\n")["findings"] == []


def test_an_unexplained_line_says_more_than_an_echo():
    echo = "mpirun noticed that process rank 3 with PID 0 on node n1 exited on signal 6 (Aborted).\n"
    parsed = explain("zork: the pkey is wrong for this HCA\n" + echo)
    assert (parsed["verdict"], causes(parsed)[0]) == ("fault", "pkey") and causes(explain(echo))[0] != "pkey"
    assert len(parsed["findings"][0]["evidence"]) == 2


def test_one_port_is_named_only_if_few_lost_their_peers():
    def title(hosts):
        lines = (f"node{host}: [E] VERBS RDMA closed connection to 10.0.{host}.{peer} on mlx5_0 port 1 fabnum 0 "
                 "RDMA write error IBV_WC_RETRY_EXC_ERR" for host in range(hosts) for peer in range(3))
        return " ".join(finding["title"] for finding in explain("\n".join(lines))["findings"])

    assert "lost 3 peers at once" in title(1) and "peers at once" not in title(9)


def test_a_guess_follows_the_known_message_that_is_most_like_it(tmp_path):
    (tmp_path / "site.yaml").write_text("signatures:\n- {match: 'quux wombat overheated', causes: {credit-loop: 99}}\n")
    parsed = explain("rdma error: overheating wombat in quux", "--knowledge", tmp_path)
    assert (parsed["verdict"], parsed["findings"][0]["cause"]) == ("unknown", "credit-loop")


def test_a_root_cause_comes_before_the_state_that_it_gives():
    waiting = "link mlx5_0/1 state INIT physical_state LINK_UP\n"
    assert causes(explain(waiting))[0] == "sm-missing"
    assert causes(explain(waiting + "ERR 0D01: Found duplicated node GUID\n"))[0] == "duplicate-address"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4: ibp5s0: <BROADCAST,MULTICAST> mtu 4092 qdisc noop state DOWN\n  link/infiniband 00:00\n", "ip-config"),
        ("$ ls /sys/class/infiniband\nmlx5_0 mlx5_1\n$ ls /dev/infiniband\nrdma_cm uverbs1\n", "device-not-exposed"),
        ("# lsmod | grep peermem\n#\n", "gpu-direct"),
        ("# lsmod | grep ipoib\n# \n", "driver-not-loaded"),
    ],
)
def test_a_lone_odd_listing_gets_a_note(text, cause):
    assert [(f["cause"], f["severity"]) for f in explain(text)["findings"]] == [(cause, "info")]


@pytest.mark.parametrize("line", [
    'fprintf(stderr, "ibv_reg_mr failed: %s\\n", strerror(errno));',
    'perror("Failed to create QP");',
    'log_error(ctx, "Failed to create QP",',
    '"ibv_create_cq failed with %d\\n", errno);',
    'LOG(ERROR) << "Failed to register memory region";',
    "} else if (wc.status & IBV_WC_RETRY_EXC_ERR) {",
    "case RDMA_CM_EVENT_REJECTED:",
    "IBV_WC_RETRY_EXC_ERR,",
    "[root@n1 ~]# grep -c IBV_WC_RETRY_EXC_ERR mmfs.log.latest",
    "# dmesg | grep -i 'local catastrophic error' | tail",
    'ibstat | grep -q Active || echo "No IB devices found"',
    "#!/bin/sh\n# else ibv_reg_mr failed: Cannot allocate memory",
    "checking whether IBV_EVENT_GID_CHANGE is declared... yes",
    "# HELP node_infiniband_port_errors_received_total Packets with an error",
    "wc->status = IBV_WC_REM_ACCESS_ERR;",
    'raise RuntimeError(f"Failed to open RDMA device {name}")',
    "ibv_create_cq() returns a pointer to the new queue, or NULL if the call fails.",
    "ibv_modify_qp()  returns  0 on success, and an errno on failure",
    "return IBV_WC_LOC_PROT_ERR;",
    "IB_EVENT_DEVICE_FATAL);",
    "err = rdma_resolve_addr(id, source,",
    "event = status ? RDMA_CM_EVENT_CONNECT_ERROR :",
    '"Failed to create QP\\n");',
    '[IB_EVENT_CQ_ERR] = "CQ error",',
    "{ BAD_KEY, IBV_WC_REM_ACCESS_ERR },",
    "/* The peer sees IBV_WC_RETRY_EXC_ERR */",
    "+\tcase RDMA_CM_EVENT_ADDR_ERROR:",
])
def test_source_code_is_no_evidence(line):
    parsed = explain(f"    {line}\n")
    assert (parsed["findings"], parsed["unexplained"]) == ([], [])


@pytest.mark.parametrize("line", [
    "ibv_reg_mr(pd, buf, 4096, 7) failed: Cannot allocate memory (12)",
    'app.c:12: assertion failed: ibv_reg_mr(pd, buf, size, 7); errno 12;',
    "ibv_reg_mr(pd) failed (errno 12);",
    "ibv_reg_mr() returns NULL, errno 12",
    'RuntimeError("ibv_reg_mr failed: Cannot allocate memory")',
    'Error("ibv_reg_mr failed: Cannot allocate memory"),',
])
def test_a_message_that_looks_like_code_is_evidence(line):
    assert causes(explain(line + "\n"))[0] == "memlock-limit"


PATCH = """--- a/{0}
+++ b/{0}
@@ -10,2 +10,2 @@ int main(void)
 \t * gives IBV_WC_REM_ACCESS_ERR
-\t * or IBV_WC_LOC_PROT_ERR
+\t * or IBV_WC_LOC_LEN_ERR
"""


@pytest.mark.parametrize("patch", [PATCH, PATCH.replace("10,2", "10,20")], ids=["whole", "cut"])
def test_a_patch_is_no_evidence_and_hides_nothing_after_it(patch):
    error = "ibv_reg_mr failed: Cannot allocate memory\n"
    assert causes(explain(patch.format("net.c") + error)) == causes(explain(error))
    assert explain(patch.format("net.c"))["findings"] == []


def test_a_list_after_a_patch_and_a_diff_of_logs_are_evidence():
    item = "- ibv_reg_mr failed: Cannot allocate memory\n"
    assert causes(explain(PATCH.format("net.c") + item))[0] == "memlock-limit"
    assert causes(explain(PATCH.format("job.log")))[0] == "verbs-misuse"
    assert causes(explain(PATCH.format("messages.1")))[0] == "verbs-misuse"


@pytest.mark.parametrize("name", ["$(reboot)", "`reboot`", "n1;reboot", "-oProxyCommand=reboot", "n1|reboot"])
def test_a_name_from_the_input_is_no_part_of_a_command(tmp_path, name):
    (tmp_path / "site.yaml").write_text(
        "signatures:\n  - {match: 'gizmo has lost {text}', causes: {peer-died: 90}, next: 'ssh {text:PEER} uptime'}\n")
    assert explain(f"gizmo has lost {name}\n", "--knowledge", tmp_path)["findings"][0]["next"] == ["ssh PEER uptime"]


@pytest.mark.parametrize("between", ["\n", " "])
def test_a_long_waiter_counts_beside_a_short_one(between):
    waiter = "Waiting {} sec since 13:11:55, monitored, thread 2 NSDThread: for {}"
    slow = waiter.format("90.2", "RDMA write completion fast on node 10.0.0.2")
    for other in "I/O completion", "RDMA write completion fast on node 10.0.0.3":
        assert explain(waiter.format("0.01", other) + between + slow + "\n")["verdict"] == "fault"


def test_a_limit_is_cited_once():
    finding = explain("ibv_reg_mr failed: Cannot allocate memory\n$ ulimit -l\n8192\n")["findings"][0]
    assert [p["text"] for p in finding["evidence"] if "locked" in p["text"]] == ["max locked memory is 8 MiB"]


def test_a_high_count_in_rdma_statistic():
    assert causes(explain("link mlx5_0/1 rx_write_requests 100 out_of_sequence 912331\n"))[0] == "roce-lossless"
