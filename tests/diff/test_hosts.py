"""Which hosts `diff` sets against each other."""

import json

from support import alarms, report


def snapshot(path, **kernels):
    path.write_text("".join(json.dumps({"schema": "ibdoctor.snapshot/1", "hosts": [
        {"name": name, "surveyed": True, "facts": {"kernel": kernel, "selinux": "disabled"}}]}) + "\n"
        for name, kernel in kernels.items()))
    return path


def odd_hosts(good, bad):
    return [(finding["cause"], finding["where"][0]["node"]) for finding in alarms(report("diff", good, bad))]


def test_one_good_host_is_the_model_for_all(tmp_path):
    good = snapshot(tmp_path / "good", n1="5.14.0")
    assert odd_hosts(good, snapshot(tmp_path / "one", n2="6.1.0")) == [("kernel-regression", "n2")]
    assert odd_hosts(good, snapshot(tmp_path / "two", n2="5.14.0", n3="6.1.0")) == [("kernel-regression", "n3")]


def test_several_hosts_are_matched_by_name(tmp_path):
    good = snapshot(tmp_path / "good", n1="5.14.0", n2="6.1.0")
    assert odd_hosts(good, snapshot(tmp_path / "bad", n1="6.1.0", n2="6.1.0")) == [("kernel-regression", "n1")]
    assert report("diff", good, snapshot(tmp_path / "others", n3="6.1.0", n4="6.1.0"))["verdict"] == "unknown"
