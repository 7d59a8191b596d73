"""A damaged or partial dump names what it lacks: it neither passes for whole nor invents a fault."""

import re

import pytest

from dumps.test_files import CABLE, CLOSING, HOSTS, LIDS, OPENING, SWITCH, changed, database, db_csv, lst, port_list
from fabric.faults import summary
from support import explain, report

CREATED = OPENING + "# File created at   : 2026-02-03 10:00:00 UTC +0000\n"
SOUND_PORT = "link mlx5_0/1 state ACTIVE physical_state LINK_UP netdev eth2\n"
NEEDED = {
    "NODES": "NodeType NumPorts",
    "PORTS": "NodeGuid PortNum PortGuid PortState PortPhyState LinkWidthActv LinkSpeedActv LinkWidthSup LinkWidthEn "
             "LinkSpeedSup LinkSpeedEn LID LMC MSMLID CapMsk GIDPrfx NMTU MTUCap OpVLs VLCap",
    "LINKS": "NodeGuid1 PortNum1 NodeGuid2 PortNum2",
    "SM_INFO": "PortNumber SmState",
    "PM_INFO": "PortNumber LinkDownedCounter LinkErrorRecoveryCounter PortXmitDiscards",
    "PKEY": "PKey Membership",
}
COLUMNS = [(section, column) for section, columns in NEEDED.items() for column in columns.split()]


def full_database():
    return database() | {"PKEY": [{"NodeGUID": guid, "LocalPortNum": 1, "BlockNum": 0, "Index": 0, "PKey": "0x7fff",
                                   "Membership": 1} for guid in HOSTS]}


def indexed(text, sections):
    rows = "".join(f"{name}, 0, 0, 0, {len(rows)}\n" for name, rows in sections.items())
    return (f"# INDEX_TABLE offset: 1, line: 1\n{text}START_INDEX_TABLE\nName, Offset, Size, Line, Rows\n{rows}"
            "END_INDEX_TABLE\n")


def reasons(text, verdict="unknown"):
    found = explain(text)
    assert (found["verdict"], found["findings"]) == (verdict, [])
    assert explain(SOUND_PORT + text)["verdict"] == verdict, "sound input must not hide the damage"
    return "\n".join(f"{gap['what']}: {gap['why']}" for gap in found["unchecked"])


def test_the_whole_database_lacks_only_routes():
    sections = full_database()
    assert re.fullmatch("routes: not in the input.*", reasons(indexed(db_csv(sections), sections), "ok"))


@pytest.mark.parametrize("section, column", COLUMNS)
def test_a_missing_column_is_named(section, column):
    sections = full_database()
    for row in sections[section]:
        del row[column]
    assert f"{section} has no column for {column}" in reasons(db_csv(sections))


@pytest.mark.parametrize("column", ["PortState", "NMTU", "LID"])
def test_the_other_columns_still_show_a_fault(column):
    sections = database()
    sections["PORTS"][6]["LinkWidthActv"] = 1
    for row in sections["PORTS"]:
        del row[column]
    assert summary(explain(db_csv(sections))) == [("link-degraded", CABLE)]


@pytest.mark.parametrize("value", ["", "###", "1.23E+14"])
@pytest.mark.parametrize("section, column", [
    ("PORTS", "LID"), ("PORTS", "LinkWidthActv"), ("PORTS", "NMTU"), ("PORTS", "PortGuid"), ("LINKS", "NodeGuid1"),
    ("LINKS", "PortNum1"), ("SM_INFO", "SmState"), ("PKEY", "PKey")])
def test_a_cell_that_is_no_exact_number_is_pointed_out(section, column, value):
    sections = full_database()
    lines = db_csv(sections).splitlines()
    at = lines.index(f"END_{section}") - 1
    cells = lines[at].split(",")
    cells[list(sections[section][0]).index(column)] = value
    lines[at] = ",".join(cells)
    assert f"{section} has a damaged row at line {at + 1};" in reasons("\n".join(lines))


@pytest.mark.parametrize("cells", [{"LinkWidthActv": "2.0"}, {"CapMsk": "N/A"}, {"LID": "N/A"}])
def test_cells_that_are_no_damage(cells):
    assert "damaged" not in reasons(changed("PORTS", 6, **cells), "ok")


@pytest.mark.parametrize("section", ["NODES", "PORTS", "LINKS"])
def test_a_missing_section_or_row_is_named(section):
    sections = database()
    sections[section].pop()
    assert f"{section} lacks " in reasons(db_csv(sections))
    del sections[section]
    assert f"{section} is missing" in reasons(db_csv(sections))


@pytest.mark.parametrize("section", ["PM_INFO", "PKEY"])
def test_the_index_shows_a_deleted_row(section):
    sections = full_database()
    count = len(sections[section])
    text = indexed(db_csv(sections | {section: sections[section][1:]}), sections)
    assert f"{section} has {count - 1} rows of the {count} " in reasons(text)


@pytest.mark.parametrize("order", [("whole", "cut"), ("cut", "whole")])
def test_a_damaged_dump_does_not_show_that_nothing_changed(tmp_path, order):
    sections = full_database()
    text = indexed(db_csv(sections), sections)
    (tmp_path / "whole").write_text(text)
    (tmp_path / "cut").write_text(text[:text.index("END_PKEY")])
    assert report("diff", tmp_path / "whole", tmp_path / "whole")["verdict"] == "ok"
    found = report("diff", *(tmp_path / name for name in order))
    assert found["verdict"] == "unknown"
    assert any("cut off" in gap["why"] for gap in found["unchecked"])


def test_a_section_without_its_start():
    assert "PM_DELTA has lost its start" in reasons(db_csv(database()).replace("START_PM_DELTA\n", ""))


def test_a_database_that_is_cut_off_anywhere():
    sections = full_database()
    text = indexed(db_csv(sections), sections)
    for length in range(text.index("START_PORTS"), text.index("END_INDEX_TABLE"), 61):
        assert "is cut off" in reasons(text[:length])


def test_a_last_number_that_has_lost_digits_is_not_believed():
    text = db_csv({name: [dict(sorted(row.items(), key=lambda cell: cell[0] == "LID")) for row in rows]
                   for name, rows in database().items()}).replace(",5\nEND_PORTS", ",25\nEND_PORTS")
    assert "PORTS is cut off" in reasons(text[:text.index("5\nEND_PORTS")])


def pm():
    return "".join(f"{'-' * 55}\nPort=1 Lid={LIDS[guid]:#06x} GUID={guid:#018x} Device=4129 Port Name=node/U1/P1\n"
                   f"{'-' * 55}\nsymbol_error_counter=0x00000000\nport_rcv_errors=0x00000000\n" for guid in HOSTS)


def net_dump():
    heading = "#  : IB# : Sta  : PhysSta : MTU : LWA : LSA : Neighbor Guid      : N# : NLID : Neighbor Description\n"
    return f'"leaf1", Mellanox, {SWITCH:#018x}, LID 1\n{heading}' + "".join(
        f'{n} : {n} : ACT : LINK UP : 5 : 4x : 100 : {guid:#018x} : 1 : {LIDS[guid]} : "node{n}"\n'
        for n, guid in enumerate(HOSTS, 1))


@pytest.mark.parametrize("body", [lst(), pm(), net_dump()], ids=["lst", "pm", "net_dump"])
def test_a_file_of_ibdiagnet_s_without_its_start_or_end(body):
    assert "its tool" not in reasons(CREATED + body + CLOSING, "ok")
    assert "its start is missing" in reasons(body + CLOSING)
    for length in [*range(len(body) * 3 // 4, len(body), 23), len(body) - 2]:
        assert "it is cut off" in reasons(CREATED + body[:length])


def test_a_speed_that_has_lost_digits_is_not_believed():
    assert "width or speed of 1 of 4 links" in reasons(lst()[:-2], "ok")
    assert summary(explain(OPENING + lst()[:-2] + CLOSING))[0][0] == "link-degraded"


def test_a_wrapped_line_of_a_link_list():
    assert "line 4 is damaged" in reasons(OPENING + lst().replace("{node1 mlx5_0} ", "{node1 mlx5_0}\n") + CLOSING)


def test_counters_whose_heading_is_lost_go_to_no_other_port():
    text = re.sub(r"Port=1 Lid=0x0003.*\n(-+\n)symbol_error_counter=0x00000000", r"\1symbol_error_counter=0xfff", pm())
    assert "is damaged" in reasons(CREATED + text + CLOSING)


@pytest.mark.parametrize("column", ["LSA", "Neighbor Guid", "NLID"])
def test_a_missing_column_of_a_net_dump(column):
    title, *rows = [line.split(":") for line in net_dump().splitlines()]
    at = [cell.strip() for cell in rows[0]].index(column)
    text = "".join(":".join(row) + "\n" for row in [title, *(row[:at] + row[at + 1:] for row in rows)])
    assert f"no column for {column.replace(' ', '')}" in reasons(CREATED + text + CLOSING)


def test_part_of_a_topology_says_so():
    whole = port_list((1, 1, 2, 1), (1, 2, 2, 2))
    assert "the rest of the fabric" not in reasons(whole, "ok")
    assert "the rest of the fabric" in reasons(whole[:len(whole) // 2], "ok")


def query_errors(counters, bad):
    return (f'Errors for {SWITCH:#x} "leaf1"\n   GUID {SWITCH:#x} port 3: {counters}\n\n## Summary: 9 nodes checked, '
            f"{bad} bad nodes found\n##          32 ports checked, {bad} ports have errors beyond threshold\n")


def test_ibqueryerrors_that_is_not_whole():
    whole = query_errors("[PortXmitWait == 5]", 1)
    assert "stdin" not in reasons(whole, "ok")
    assert "may be cut off" in reasons(whole.partition("##")[0], "ok")
    assert "does not list" in reasons(whole[whole.index("##"):])
    assert "does not list" in reasons(query_errors("[PortXmitWait == 5]", 2))
    assert "line 2 is damaged" in reasons(query_errors("[PortXmitWait == 5] [SymbolErrorCounter ==\n900]", 1))


@pytest.mark.parametrize("row", ["", "0x00\n03 : 002  : 01   : yes\n", "0x0003 : 0\n02  : 01   : yes\n"])
def test_a_table_that_has_lost_a_row_is_left_out(row):
    def fdbs(guid):
        return f"dump_ucast_routes: Switch {guid:#018x}\nLID    : Port : Hops : Optimal\n" + "".join(
            f"{lid:#06x} : {lid - 1:03}  : 01   : yes\n" for lid in range(1, 6))

    tables = fdbs(SWITCH).replace("0x0003 : 002  : 01   : yes\n", row) + fdbs(SWITCH + 1)
    assert "1 forwarding table in stdin is not whole" in reasons(OPENING + lst() + tables + CLOSING, "ok")
