"""Real programs fail in the guest, and `explain` gets their output."""
import pytest
import support
from support import causes
from testbed.guests import AS_USER, LOW_MEMLOCK, PRIVATE_NODES

# Under a low limit UCX repeats its complaint until it is killed, so the log is cut short.
MPIRUN = ('env HOME=/tmp UCX_UD_VERBS_ETH_DGID_CHECK=n UCX_NET_DEVICES=rxe0:1 UCX_TLS=rc_verbs,ud_verbs,self '
          f'timeout {support.PATIENCE} mpirun --oversubscribe -n 2 -wdir /tmp --mca pml ucx --mca pml_ucx_tls any '
          '--mca pml_ucx_devices any --mca btl self {} 2>&1 | head -n 30')
# A server whose client has failed waits for ever.
PINGPONG = '''sh -c 'pingpong="fi_pingpong -p verbs -e msg -d rxe0 -I 2 -S 65536"
    $pingpong & server=$!
    until ss -Hltn sport 47592 | grep -q .; do sleep 0.1; done
    $pingpong 127.0.0.1; kill $server 2>/dev/null; wait' 2>&1'''


@pytest.fixture(params=['Open MPI over UCX', 'fi_pingpong'])
def program(request, compiled):
    if request.param == 'fi_pingpong':
        return PINGPONG
    return MPIRUN.format(compiled('mpi-exchange', compiler='mpicc'))


def explain_with_snapshot(guest, before, program, folder):
    """The causes for the log alone, and for the log with a snapshot taken in the same surroundings."""
    (folder / 'log').write_text(guest.run(f'{before} {program}').stdout)
    (folder / 'snapshot').write_text(guest.run(f'{before} ibdoctor host --save -').stdout)
    return support.report('explain', folder / 'log'), support.report('explain', folder / 'log', folder / 'snapshot')


def assert_snapshot_decides(alone, together, cause):
    assert causes(alone) and alone['findings'][0]['confidence'] == 'possible', alone
    assert causes(together) == [cause], together
    assert any(proof['source'].endswith('/log') for proof in together['findings'][0]['evidence']), together


def test_low_memlock(guest, program):
    log = guest.run(f'{LOW_MEMLOCK} {AS_USER} {program}').stdout
    assert causes(support.explain(log))[0] == 'memlock-limit', log


def test_device_permissions(guest, program, tmp_path):
    reports = explain_with_snapshot(guest, f'{PRIVATE_NODES} {AS_USER}', program, tmp_path)
    assert_snapshot_decides(*reports, 'device-permission')


def test_a_port_that_is_down(guest, program, tmp_path):
    with guest.link_down():
        reports = explain_with_snapshot(guest, AS_USER, program, tmp_path)
    assert_snapshot_decides(*reports, 'link-down')
