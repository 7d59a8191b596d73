"""Makes bundles and looks inside them."""

import base64
import json
import os
import tarfile

from schemas import validate
from support import causes, report
from testbed.ibtools import compiled, preloading

BYTE_FIELDS = {"info", "members", "switch_info"}


class Bundle:
    def __init__(self, folder, *arguments, **options):
        self.path = folder / "case.tar.gz"
        self.report = report("bundle", "-o", self.path, *arguments, **options)
        self.files = unpack(self.path)
        self.snapshot = validate("snapshot", json.loads(self.files["snapshot.json"]))
        self.text = "\n".join([*self.files.values(), json.dumps(self.snapshot, ensure_ascii=False),
                               *hex_of_bytes(self.snapshot)]).lower()

    def explain(self):
        return report("explain", self.path)

    def leaks(self, private):
        return [text for text in private if text.lower() in self.text]


def unpack(path):
    with tarfile.open(path) as archive:
        return {entry.name.removeprefix("ibdoctor-bundle/"): archive.extractfile(entry).read().decode()
                for entry in archive}


def hex_of_bytes(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(inner, (dict, list)):
            yield from hex_of_bytes(inner)
        elif key in BYTE_FIELDS:
            yield base64.b64decode(inner).hex()


def same_lots():
    """An environment in which replacements are always drawn alike: by chance, one could be an address of the input."""
    return os.environ | preloading([compiled("fixedlots", "-shared", "-fPIC")])


def redacted(folder, *inputs):
    """The redacted bundle of some files, which must lead to the same causes as they do."""
    bundle = Bundle(folder, "--redact", "--no-node", *inputs, env=same_lots())
    assert causes(bundle.explain()) == causes(bundle.report) == causes(report("explain", *inputs))
    return bundle


def redacted_text(folder, text):
    (folder / "job.log").write_text(text)
    return redacted(folder, folder / "job.log")
