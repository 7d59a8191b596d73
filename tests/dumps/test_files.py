"""`explain` on ibdiagnet's files, and on quirks of real tools that the simulator does not have."""

import csv
import io
import re

import pytest

from fabric.faults import summary
from support import explain, report

SWITCH, HOSTS = 0x0002C90200000100, [0x0002C90300000010 + 0x10 * n for n in range(4)]
OPENING = "# Running timestamp : 2026-02-03 10:00:00 UTC +0000\n\n"
CLOSING = "\n# File closed at : 2026-02-03 10:00:02 UTC +0000\n"
CABLE = {("leaf1", 2), ("node1 mlx5_0", 1)}
ENDS = [(SWITCH, n + 1) for n in range(4)] + [(guid, 1) for guid in HOSTS]
NAMES = {SWITCH: "leaf1", **{guid: f"node{n} mlx5_0" for n, guid in enumerate(HOSTS)}}
LIDS = {guid: lid for lid, guid in enumerate(NAMES, 1)}
ON_NODE1 = {"NodeGUID": HOSTS[1], "PortNum": 1}


def database():
    """One switch and four hosts at 4x NDR: section name to rows."""
    counters = dict.fromkeys(["SymbolErrorCounter", "LinkDownedCounter", "PortRcvErrors", "SymbolErrorCounterExt",
                              "PortRcvErrorsExt", "LinkErrorRecoveryCounter", "PortXmitDiscards"], 0)
    link = {"LinkWidthActv": 2, "LinkWidthSup": 19, "LinkWidthEn": 19, "LinkSpeedActv": 2048, "LinkSpeedSup": 3841,
            "LinkSpeedEn": 3841, "PortPhyState": 5, "PortState": 4, "NMTU": 5, "MTUCap": 5, "OpVLs": 3, "VLCap": 4}
    return {
        "RUN_INFO": [{"Date": '"2026-02-03 10:00:00 UTC +0000"', "Args": '""'}],
        "NODES": [{"NodeDesc": f'"{name}"', "NumPorts": 4 if guid == SWITCH else 1, "NodeType": 1 + (guid == SWITCH),
                   "NodeGUID": guid, "DeviceID": 54002 if guid == SWITCH else 4129} for guid, name in NAMES.items()],
        "PORTS": [{"NodeGuid": guid, "PortGuid": guid, "PortNum": port, "MKey": "0x5ec2e75ec2e75ec2", "MSMLID": 1,
                   "LID": LIDS[guid], "CapMsk": 0x4A if guid == SWITCH else 0x48, "LMC": 0,
                   "GIDPrfx": "0xfe80000000000000", **link}
                  for guid, port in [(SWITCH, 0), *ENDS]],
        "LINKS": [{"NodeGuid1": SWITCH, "PortNum1": n + 1, "NodeGuid2": guid, "PortNum2": 1}
                  for n, guid in enumerate(HOSTS)],
        "SM_INFO": [{"NodeGUID": SWITCH, "PortGUID": SWITCH, "PortNumber": 0, "SmState": 3, "Priority": 12}],
        **{name: [{"NodeGUID": guid, "PortNumber": port, **counters} for guid, port in ENDS]
           for name in ("PM_INFO", "PM_DELTA")},
    }


def db_csv(sections):
    def cell(column, value):
        return f"{value:#018x}" if "guid" in column.lower() else str(value)

    return OPENING + "".join(
        "\n".join([f"START_{name}", ",".join(rows[0]), *(",".join(map(cell, row, row.values())) for row in rows),
                   f"END_{name}\n\n"]) for name, rows in sections.items())


def changed(section, row, **cells):
    sections = database()
    sections[section][row] |= cells
    return db_csv(sections)


def test_a_healthy_database():
    found = explain(db_csv(database()))
    assert (found["verdict"], found["findings"]) == ("ok", [])
    assert found["fabric"] == {"switches": 1, "adapters": 4, "routers": 0, "links": 4}


@pytest.mark.parametrize("text, cause, where", [
    (changed("PORTS", 6, LinkWidthActv=1), "link-degraded", CABLE),
    (changed("PORTS", 6, LinkSpeedActv=512), "link-degraded", CABLE),
    (changed("PORTS", 6, NMTU=3), "mtu-mismatch", CABLE),
    (changed("PORTS", 6, PortState=2), "sm-config", CABLE),
    (changed("PORTS", 6, LID=2), "duplicate-address", {("node0 mlx5_0", 1), ("node1 mlx5_0", 1)}),
    (changed("SM_INFO", 0, SmState=1), "sm-missing", {("leaf1", 0)}),
    (changed("PM_DELTA", 5, PortRcvErrorsExt=40), "link-errors", CABLE),
    (changed("PM_INFO", 5, PortRcvErrors=65535, PortRcvErrorsExt=900000), "link-errors", CABLE),
    (changed("PM_INFO", 5, SymbolErrorCounter=65535, SymbolErrorCounterExt=0), "link-errors", CABLE),
    (db_csv(database() | {"PHY_DB1": [ON_NODE1 | {"EffectiveBER": "1e-254", "SymbolBER": "3e-9"}]}),
     "link-errors", CABLE),
    (db_csv(database() | {"CABLE_INFO": [ON_NODE1 | {"Temperature": "81C", "AlarmTemperatureHighThresh": "80C"}]}),
     "link-errors", {("node1 mlx5_0", 1)}),
], ids=range(11))
def test_faults_in_a_database(text, cause, where):
    found = explain(text)
    assert summary(found) == [(cause, where)]
    assert "5ec2e7" not in str(found)


@pytest.mark.parametrize("options, span", [("", "in 1.0 s"), ("--pm_pause_time 30", "in 30")])
def test_an_older_database_gives_its_time_and_pause_in_comments(options, span):
    sections = database()
    del sections["RUN_INFO"]
    sections["PM_DELTA"][5]["PortRcvErrorsExt"] = 40
    [finding] = explain(f"# Running command : ibdiagnet {options}\n{db_csv(sections)}")["findings"]
    assert f"rose by 40 {span}" in finding["evidence"][0]["text"]


@pytest.mark.parametrize("value", [2 ** 64 - 40, "0xfffffffffffffffe", -1, "N/A"])
def test_a_counter_that_is_no_count_is_no_fault(value):
    assert explain(changed("PM_INFO", 5, PortRcvErrorsExt=value))["findings"] == []


def test_a_bad_cable_is_named_by_its_serial_number():
    sections = database() | {"PHY_DB1": [ON_NODE1 | {"SymbolBER": "3e-9"}],
                             "CABLE_INFO": [ON_NODE1 | {"PN": '"MCP7Y00"', "SN": '"MT2601X00042"'}]}
    assert "MT2601X00042" in str(explain(db_csv(sections))["findings"][0]["evidence"])


def resaved(text, edit=lambda row: row, **dialect):
    """As a spreadsheet saves it: every row as wide as the widest."""
    rows, out = list(csv.reader(text.splitlines())), io.StringIO()
    csv.writer(out, **dialect).writerows(edit(row + [""] * (max(map(len, rows)) - len(row))) for row in rows)
    return out.getvalue()


@pytest.mark.parametrize("form", [
    {}, {"delimiter": ";"}, {"delimiter": "\t"}, {"quoting": csv.QUOTE_ALL}, {"edit": lambda row: row[::-1]},
    {"delimiter": ";", "quoting": csv.QUOTE_ALL}, {"edit": lambda row: ["7", *row, "seen"]},
], ids=range(7))
def test_a_database_that_a_spreadsheet_has_saved(form):
    text = changed("PM_DELTA", 5, PortRcvErrorsExt=40).replace('"leaf1"', '"MF0;leaf1,a:MQM9700/U1"')
    found = explain(resaved(text, **form))
    assert found == explain(text) and found["findings"]


@pytest.mark.parametrize("mark", ".,")
def test_numbers_that_a_spreadsheet_has_rounded(mark):
    def rounded(row):
        return [f"{float(cell):.5E}".replace(".", mark) if re.fullmatch(r"\d{12,}|3e-9", cell) else cell
                for cell in row]

    sections = database() | {"PHY_DB1": [ON_NODE1 | {"SymbolBER": "3e-9"}]}
    for row in sections["PM_INFO"]:
        row["PortRcvErrorsExt"] = 2 ** 64 - 2
    sections["PM_INFO"][0]["PortRcvErrorsExt"] = 25 * 10 ** 10
    found = explain(resaved(db_csv(sections), rounded, delimiter=";"))
    assert found == explain(db_csv(sections)) and len(found["findings"]) == 2


def test_a_title_above_the_names_of_the_columns_is_passed_over():
    text = changed("PORTS", 6, NMTU=3).replace("START_PORTS\n", "START_PORTS\nAs of Monday,,\n,,\n")
    assert summary(explain(text)) == [("mtu-mismatch", CABLE)]


@pytest.mark.parametrize("damage", [",3\n0x", ",3,?", ",3,\n0x"])
def test_a_damaged_row_is_a_gap_and_no_fault(damage):
    found = explain(db_csv(database()).replace(f"{SWITCH:#018x},3,0x", f"{SWITCH:#018x}{damage}"))
    assert (found["findings"], found["fabric"]["adapters"], found["fabric"]["links"]) == ([], 4, 3)
    assert any("damaged" in gap["why"] for gap in found["unchecked"])


def lst():
    def end(guid, port):
        return (f"{{ {'SW' if guid == SWITCH else 'CA'} Ports:{4 if guid == SWITCH else 1:02x} SystemGUID:{guid:016x} "
                f"NodeGUID:{guid:016x} PortGUID:{guid:016x} VenID:000002C9 DevID:1021 Rev:00000000 {{{NAMES[guid]}}} "
                f"LID:{LIDS[guid]:04x} PN:{port:02x} }}")

    return "".join(f"{end(SWITCH, n + 1)} {end(guid, 1)} PHY=4x LOG=ACT SPD=100\n" for n, guid in enumerate(HOSTS))


def test_lst_and_pm_together():
    pm = (f"{'-' * 55}\nPort=1 Lid=0x0003 GUID={HOSTS[1]:#018x} Device=4129 Port Name=node1/mlx5_0/P1\n{'-' * 55}\n"
          "link_down_counter=0x00000000\nsymbol_error_counter=0x00000400\nport_xmit_data=0xffffffff\n")
    found = explain(OPENING + lst() + CLOSING + OPENING + pm + CLOSING)
    assert summary(found) == [("link-errors", CABLE)] and found["fabric"]["links"] == 4


def test_net_dump():
    heading = "#  : IB# : Sta  : PhysSta : MTU : LWA : LSA : Neighbor Guid      : N# : NLID : Neighbor Description\n"
    rows = "".join(f'{n + 1}  : {n + 1}   : ACT  : LINK UP : 5   : 4x  : {25 if n == 1 else 100} : {guid:#018x} : 1  : '
                   f'{LIDS[guid]}    : "{NAMES[guid]}"\n' for n, guid in enumerate(HOSTS))
    text = f'{OPENING}"leaf1", Mellanox, {SWITCH:#018x}, LID 1\n  {heading}{rows}{CLOSING}'
    assert summary(explain(text)) == [("link-degraded", CABLE)]


def table(lids, ending):
    entries = "".join(f"{lid:#06x} {lid - 1:03} : (Channel Adapter)\n" for lid in lids)
    heading = f"Unicast lids [0x0-0x5] of switch Lid 1 guid {SWITCH:#018x} (leaf1):\n"
    return f"{OPENING}{lst()}{CLOSING}{heading}{entries}{ending}\n"


IBROUTE_FAILED = "ibroute: iberror: failed: dump tables: linear forwarding table get failed"


@pytest.mark.parametrize("lids, ending, expected", [
    ([1, 2, 4, 5], "4 valid lids dumped", [("routing", {("leaf1", None)})]),
    ([1, 2, 4, 5], "", [("routing", {("leaf1", None)})]),
    ([1, 2, 3, 4], "4 valid lids dumped", [("routing", {("leaf1", None)})]),
    ([1, 2, 3, 4, 5], IBROUTE_FAILED, []),
    ([1, 2, 4, 5], "5 valid lids dumped", None),
    ([1, 2, 3], "", None),
    ([1, 2, 2, 2, 5], "5 valid lids dumped", None),
])
def test_a_table_is_judged_only_if_it_is_whole(lids, ending, expected):
    found = explain(table(lids, ending))
    assert summary(found) == (expected or [])
    assert any("not whole" in gap["why"] for gap in found["unchecked"]) == (expected is None)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_file_of_many_tables_is_read_to_its_last_line(tmp_path, line_end):
    def fdbs(guid, hole=0):
        ports = {lid: "UNREACHABLE" if lid == hole else f"{(lid - 1) % 5:03}  : 01   : yes" for lid in range(1, 9000)}
        rows = "".join(f"{lid:#06x} : {port}\n" for lid, port in ports.items())
        return f"dump_ucast_routes: Switch {guid:#018x}\nLID    : Port : Hops : Optimal\n{rows}"

    tables = "".join(fdbs(SWITCH + n) for n in range(1, 9)) + fdbs(SWITCH, hole=3)
    text = tables + "all is quiet\n" * 40000 + "ibwarn: _do_madrpc: send failed; Operation not permitted\n"
    (tmp_path / "tables").write_bytes(text.replace("\n", line_end).encode())
    (tmp_path / "links").write_text(OPENING + lst() + CLOSING)
    found = {finding["cause"]: finding for finding in report("explain", tmp_path)["findings"]}
    assert found["routing"]["title"] == "leaf1 has no route to node1 mlx5_0 (LID 3)"
    assert found["no-smi"]["evidence"][0]["line"] == text.count("\n")


def test_adaptive_routing_makes_the_tables_part_of_the_truth():
    found = explain(db_csv(database() | {"AR_INFO": [{"NodeGUID": SWITCH, "e": 1}]}) + table(range(1, 6), ""))
    assert found["verdict"] == "ok" and "adaptive routes" in [gap["what"] for gap in found["unchecked"]]


def port_list(*links):
    """`ibnetdiscover -p` for (switch, port, switch, port), with each switch's unused ports."""
    def end(switch, port):
        return f"SW {switch} {port} {SWITCH + switch:#018x}"

    both = {(a, p): (b, q) for link in links for a, p, b, q in (link, link[2:] + link[:2])}
    return "".join(
        f"{end(*near)} 4x EDR - {end(*both[near])} ( 'sw{near[0]}' - 'sw{both[near][0]}' )\n" if near in both
        else f"{end(*near)} 4x SDR                 'sw{near[0]}'\n"
        for near in ((switch, port) for switch in sorted({switch for switch, _ in both}) for port in range(1, 13)))


def test_a_side_switch_on_two_leaves_of_four_lacks_no_cable():
    tree = [(leaf, 4 * spine + n + 1, 5 + spine, 3 * leaf - n)
            for leaf in range(1, 5) for spine in range(2) for n in range(3)]
    side = [(1, 12, 7, 1), (2, 12, 7, 2)]
    assert explain(port_list(*tree, *side))["findings"] == []
    assert [cause for cause, _ in summary(explain(port_list(*tree[1:], *side)))] == ["link-down"]


def test_one_port_on_two_cables_is_pointed_out():
    found = explain(port_list((1, 1, 2, 1)) + port_list((1, 1, 3, 1)))
    assert any("two cables" in gap["why"] for gap in found["unchecked"])


@pytest.mark.parametrize("changed_since_sweep, verdict", [(0, "ok"), (1, "fault")])
def test_routes_to_a_host_that_is_off_are_a_fault_until_the_manager_has_swept(changed_since_sweep, verdict):
    routes, sections = table(range(1, 6), "").partition(CLOSING)[2], database()
    for rows in sections.values():
        rows[:] = [row for row in rows if HOSTS[3] not in row.values()]
    sections["PORTS"][4] |= {"PortState": 1, "PortPhyState": 2}
    sections["SWITCHES"] = [{"NodeGUID": SWITCH, "PortStateChange": changed_since_sweep}]
    found = explain(db_csv(sections) + routes)
    assert (found["verdict"], [finding["cause"] for finding in found["findings"]]) == (verdict, ["link-down"])
