"""Stands in for clush and for all the nodes of a simulated fabric, which has no verbs.

Usage: play_nodes.py WORLD ARGUMENT...
"""
import base64
import collections
import json
import pickle
import re
import sys
from pathlib import Path

RETRY_EXC_ERR = 12
FULL_SPEED = 190_000


def answer(name, snapshot):
    text = json.dumps({'schema': 'ibdoctor.snapshot/1', **snapshot}).encode()
    print(f'{name}: ibdoctor-node=')
    for at in range(0, len(text), 720):
        print(f'{name}: ibdoctor-part {base64.b64encode(text[at:at + 720]).decode()}')
    print(f'{name}: ibdoctor-end {len(text)}')


def call(world, caller, listener, tcp_port, load):
    links = world['links'][caller, listener]
    probe = {'mode': 1, 'routine': True, 'host': caller, 'peer': listener, 'tcp_port': int(tcp_port)}
    if listener in world['silent']:
        return {**probe, 'steps': [{'stage': 'verbs', 'name': 'reach', 'result': 'failed', 'error': 110}]}
    own, far = (world['nodes'][name]['probes'][0] for name in (caller, listener))
    probe.update(peer_host=listener, ends=[own['ends'][0], {**far['ends'][0], 'on_peer': True}])
    if world['lossy'] in links:
        return {**probe, 'steps': [{**own['steps'][0], 'name': 'send', 'result': 'failed', 'call': 'poll_cq',
                                    'status': RETRY_EXC_ERR}]}
    return {**probe, 'steps': own['steps'],
            'mbps': FULL_SPEED // (4 if world['slow'] in links else 1) // max(load[link] for link in links)}


def main(path, *arguments):
    world = pickle.loads(Path(path).read_bytes())
    names = arguments[arguments.index('-w') + 1].split(',')
    errands = re.search(r"--errands=([^']*)", arguments[-1])
    if not errands:
        for name in names:
            answer(name, world['nodes'][name])
        return
    rows = [line.split('\t') for line in base64.b64decode(errands[1]).decode().split('\n')[1:]]
    with open(f'{path}.rounds', 'a') as log:
        print(json.dumps([[row[0], row[3]] for row in rows]), file=log)
    load = collections.Counter(link for row in rows for link in world['links'][row[0], row[3]])
    for name in set(names) - set(world['silent']):
        answer(name, {'probes': [call(world, name, row[3], row[7], load) for row in rows if row[0] == name]})


main(*sys.argv[1:])
