# The programs that configure an IPoIB interface. They say the same of Ethernet, so the interface's name must show
# that it is IPoIB: ib0, ibs1 or ibp59s0, but not iSCSI's ibft0.
program: Network set-up

signatures:
  - match:
      - 'Failed to bring up {ipoib}'
      - 'Could not bring interface {ipoib} up'
      - 'Unable to start slave device {_:(?:ifcfg-)?}{ipoib}'
      - 'Failed to enslave {ipoib} to'
    role: echo
    causes: {driver-not-loaded: 40, ip-config: 30, link-layer-mode: 10, module-option: 10, sm-missing: 6}
    says: '{netdev} could not be brought up'
    why: Often it does not exist yet, because ib_ipoib loads later or not at all. The lines above it say which step failed.
    next: ip -d link show {netdev}; lsmod | grep ib_ipoib; ibstat
    source: ifupdown main.c, ifenslave, initscripts network-scripts/ifup-eth, dracut's network modules
    example:
      - 'Failed to bring up ib0.'
      - 'ifup: failed to bring up ibp59s0'
      - 'dracut Warning: Could not bring interface ib0 up!'
      - 'Failed to enslave ib0 to bond0. Is bond0 ready and a bonding interface ?'

  - match:
      - '{ipoib}: interface not recognized'
      - 'skipping slave {ipoib}, does not exist'
      - 'Error getting hardware address for "{ipoib}": No such device'
      - 'Timed out waiting for device {/sys/subsystem/net/devices/|sys-subsystem-net-devices-}{ipoib}'
      - 'sys-subsystem-net-devices-{ipoib}.device/start timed out'
    fields: {tag: no-ipoib}
    causes: {driver-not-loaded: 48, wrong-device: 24, link-layer-mode: 20, stack-mismatch: 6}
    says: There is no interface {netdev}
    why: ib_ipoib is not loaded, udev gave the interface another name, or the port runs as Ethernet.
    next: modprobe ib_ipoib; ip -br link; ibstat | grep 'Link layer'
    source: ifupdown2 ifupdown/ifupdownmain.py and addons/bond.py, ISC DHCP 4.4 common/lpf.c, systemd 252
    example:
      - 'warning: ib0: interface not recognized - please check interface configuration'
      - 'dhclient[911]: Error getting hardware address for "ib0": No such device'
      - 'systemd[1]: Timed out waiting for device /sys/subsystem/net/devices/ib0.'
      - 'systemd[1]: Job sys-subsystem-net-devices-ib0.device/start timed out.'

  - match: '{ifup: unknown interface|ignoring unknown interface} {ipoib}'
    causes: {ip-config: 90}
    says: ifup has no settings for {netdev}
    fix: Add an iface stanza for it to /etc/network/interfaces, or use the tool that manages this host's network.
    source: ifupdown 0.8 main.c
    example: ['ifup: unknown interface ib0', 'Ignoring unknown interface ib0=ib0.']

  - match: 'Unsupported device type 32 for'
    role: fault
    causes: {ip-config: 95}
    says: This build of ISC DHCP cannot work on an IPoIB interface
    why: Type 32 is InfiniBand. ISC's own code lacks it; some distributions patch it in.
    next: ip -br addr
    fix: Give the interface a static address, or use the DHCP client of NetworkManager or systemd-networkd.
    source: ISC DHCP 4.4 common/lpf.c
    example: 'dhclient[911]: Unsupported device type 32 for "ib0"'

  - match:
      - 'Determining IP information for {ipoib}... failed; no link present'
      - 'No carrier detected on interface {ipoib}'
    causes: {sm-missing: 42, link-down: 34, ip-config: 12, pkey: 8}
    says: '{netdev} got no carrier in time'
    why: IPoIB needs an active port and a subnet manager that grants its broadcast join, which can take a minute.
    next: 'ibstat  # Initializing means no subnet manager; Down means no link; Active means that the wait was too short'
    source: initscripts network-scripts/ifup-eth; dracut's network modules
    example:
      - 'Determining IP information for ib0... failed; no link present.  Check cable?'
      - 'dracut Warning: No carrier detected on interface ib0'

  - match:
      - 'Determining IP information for {ipoib}... failed.'
      - 'dhcp4 ({ipoib}): request timed out'
      - 'device ({ipoib}): state change: ip-config -> failed (reason ''ip-config-unavailable'''
      - 'Unable to obtain IPv4 DHCP address {ipoib}'
    role: warning
    causes: {ip-config: 78, sm-missing: 8, pkey: 8}
    says: '{netdev} got no address'
    why: Most IPoIB networks have no DHCP server. One that serves IPoIB must know hosts by client identifier and answer by broadcast.
    next: ip -br addr; ibstat
    fix: Give the interface a static address, or check the DHCP server's log for its request.
    source: initscripts network-scripts/ifup-eth, NetworkManager src/core/devices/nm-device.c; its DHCP line and RFC 4390 recalled
    example:
      - 'Determining IP information for ib0... failed.'
      - 'NetworkManager[900]: <warn>  [1700000000.1] dhcp4 (ib0): request timed out'
      - 'NetworkManager[900]: <info>  [1700000000.1] device (ib0): state change: ip-config -> failed (reason ''ip-config-unavailable'', sys-iface-state: ''managed'')'

  - match:
      - 'device ({ipoib}): state change: prepare -> failed (reason ''{infiniband-mode|config-failed}'''
      - 'Failed to set IPoIB configurations{, ignoring|}: {Invalid argument|Operation not supported}'
    role: warning
    causes: {module-option: 62, ip-config: 28}
    says: The IPoIB interface refused the mode that its settings ask for
    why: Enhanced IPoIB on mlx5 has datagram mode only.
    next: cat /sys/class/net/ib*/mode
    fix: Ask for datagram mode. With NVIDIA's OFED, ipoib_enhanced=0 for ib_ipoib may bring connected mode back.
    source: NetworkManager src/core/devices/nm-device-infiniband.c; systemd 252 src/network/networkd-setlink.c
    example:
      - 'NetworkManager[900]: <info>  [1700000000.1] device (ib0): state change: prepare -> failed (reason ''config-failed'', sys-iface-state: ''managed'')'
      - 'systemd-networkd[700]: ib0: Failed to set IPoIB configurations, ignoring: Invalid argument'

  - match: 'device ({ipoib}): Activation: failed for connection'
    role: warning
    causes: {ip-config: 44, module-option: 28, sm-missing: 10, link-down: 8}
    says: NetworkManager could not activate the profile of {netdev}
    next: 'journalctl -u NetworkManager | grep {netdev}  # the state change before it gives the reason'
    source: NetworkManager src/core/devices/nm-device.c
    example: 'NetworkManager[900]: <warn>  [1700000000.1] device (ib0): Activation: failed for connection ''ib0'''

  - match:
      - 'device ({ipoib}): mtu: failure to set MTU'
      - '{ipoib}: {Failed to set MTU|Could not set MTU}'
      - 'infiniband.mtu: mtu can be at most'
    role: warning
    causes: {mtu-mismatch: 66, module-option: 20, sm-config: 8}
    says: The MTU asked for is more than the IPoIB interface can carry
    why: Datagram mode carries 2044 bytes, or 4092 if the partition allows it. 65520 needs connected mode.
    next: grep . /sys/class/net/ib*/mode /sys/class/net/ib*/mtu
    fix: Lower the MTU in the interface's settings, or set connected mode where the driver has it.
    source: NetworkManager src/core/devices/nm-device.c and src/libnm-core-impl/nm-setting-infiniband.c; systemd 252 src/network/networkd-setlink.c
    example:
      - 'NetworkManager[900]: <warn>  [1700000000.1] device (ib0): mtu: failure to set MTU. Did you configure the MTU correctly?'
      - 'systemd-networkd[700]: ib0: Failed to set MTU, ignoring: Invalid argument'
      - 'Error: Failed to modify connection ''ib0'': infiniband.mtu: mtu can be at most 2044 but it is 65520'

  - match:
      - 'Failed to create InfiniBand P_Key interface'
      - 'InfiniBand P_Key connection did not specify parent'
      - 'Must specify a P_Key if specifying parent'
      - 'interface name of software infiniband device'
      - 'infiniband connection specified PKEY but not'
      - 'invalid infiniband PKEY_ID'
      - 'Failed to parse IPoIB pkey'
      - 'IPoIB pkey cannot be 0 nor 0x8000'
    causes: {ip-config: 66, pkey: 26}
    says: The settings of an IPoIB partition's interface were refused
    why: It needs a parent interface and a P_Key other than 0 and 0x8000. NetworkManager names it PARENT.PKEY, like ib0.8001.
    next: 'nmcli connection show NAME | grep -E ''infiniband|interface-name''; ip -br link'
    fix: Correct the parent, the P_Key or the interface's name in these settings.
    source: NetworkManager nm-device-infiniband.c, nm-setting-infiniband.c and its ifcfg reader; systemd 252 src/network/netdev/ipoib.c
    example:
      - 'Error: Failed to add ''p1'' connection: infiniband.p-key: Must specify a P_Key if specifying parent'
      - 'Error: Connection activation failed: Failed to create InfiniBand P_Key interface ''ib0.8001'' for ''p1'': exists'

  - match: 'Failed to rename network interface {int} from ''{ipoib}'' to ''{word}'': File exists'
    role: warning
    causes: {ip-config: 86}
    says: udev could not rename {netdev}, because another interface has the new name
    why: The kernel hands out ib0, ib1 and so on itself, so a rule that assigns those names races with it.
    next: ip -br link; grep -r ib /etc/udev/rules.d /etc/systemd/network
    fix: Choose names that the kernel does not use, such as ipoib0.
    source: systemd 252 src/udev/udev-event.c
    example: 'systemd-udevd[600]: ib0: Failed to rename network interface 4 from ''ib0'' to ''ib1'': File exists'

  - match: '{ipoib}: Lost carrier'
    role: warning
    fields: {tag: ipoib-carrier-lost}
    causes: {link-errors: 58, sm-conflict: 12, sm-missing: 12, link-down: 10}
    says: '{netdev} keeps losing its carrier'
    why: Its link goes down, or a subnet manager restarts and makes it join its groups again.
    next: 'perfquery | grep LinkDowned  # if it does not rise, look at the subnet manager'
    source: systemd 252 src/network/networkd-link.c
    example: |
      Jan 10 10:00:00 n1 systemd-networkd[700]: ib0: Lost carrier
      Jan 10 10:07:00 n1 systemd-networkd[700]: ib0: Lost carrier
      Jan 10 10:19:00 n1 systemd-networkd[700]: ib0: Lost carrier
    expect: link-errors

  - match:
      - '(slave {ipoib}): link status definitely down'
      - 'link status definitely down for interface {ipoib}'
    role: warning
    fields: {tag: ipoib-slave-down}
    causes: {link-down: 42, link-errors: 28, sm-missing: 20}
    says: The bond stopped using {netdev}, which lost its link
    next: cat /proc/net/bonding/*; ibstat
    source: Linux 6.12 drivers/net/bonding/bond_main.c; the second form is older
    example:
      - 'bond0: (slave ib0): link status definitely down, disabling slave'
      - 'bonding: bond0: link status definitely down for interface ib0, disabling it'

  - match:
      - '(slave {ipoib}): link status definitely up'
      - 'link status definitely up for interface {ipoib}'
    role: fact
    facts: {ipoib.slave-up: yes}
    source: Linux 6.12 drivers/net/bonding/bond_main.c; the second form is older
    example: 'bond0: (slave ib0): link status definitely up, 100000 Mbps full duplex'

  - match:
      - '(slave {ipoib}): The slave device specified does not support setting the MAC address'
      - '(slave {ipoib}): Setting fail_over_mac to active'
      - '(slave {ipoib}): enslaved VLAN challenged slave'
      - 'enslaved VLAN challenged slave {ipoib}'
    role: harmless
    says: Bonding prints this for every IPoIB interface, which has a fixed address and no VLANs
    source: Linux 6.12 drivers/net/bonding/bond_main.c; the last form is older
    example:
      - 'bond0: (slave ib0): The slave device specified does not support setting the MAC address'
      - 'bond0: (slave ib0): Setting fail_over_mac to active for active-backup mode'
      - 'bonding: bond0: Warning: enslaved VLAN challenged slave ib0. Adding VLANs will be blocked as long as ib0 is part of bond bond0'

  - match:
      - 'Only active-backup mode is supported for infiniband slaves'
      - '(slave {ipoib}): Error: 8023AD mode requires Ethernet devices'
    causes: {ip-config: 92}
    says: IPoIB interfaces can be bonded in active-backup mode only
    fix: Set the bond's mode to active-backup.
    source: Linux 6.12 drivers/net/bonding/bond_main.c
    example:
      - 'bond0: (slave ib0): Error: Only active-backup mode is supported for infiniband slaves'
      - 'bond0: (slave ib0): Error: 8023AD mode requires Ethernet devices'

  - match: '(slave {ipoib}): Error: Slave device does not support setting the MAC address, but fail_over_mac'
    causes: {ip-config: 92}
    says: A bond of IPoIB interfaces needs fail_over_mac=active
    fix: Set mode=active-backup and fail_over_mac=active before adding the interfaces.
    source: Linux 6.12 drivers/net/bonding/bond_main.c
    example: 'bond0: (slave ib1): Error: Slave device does not support setting the MAC address, but fail_over_mac is not set to active'

  - match: 'VLANs not supported on {ipoib}'
    causes: {ip-config: 70, link-layer-mode: 24}
    says: '{netdev} is an IPoIB interface, which has no VLANs'
    fix: Use a partition (ip link add link {netdev} type ipoib pkey KEY), or run the port as Ethernet.
    source: Linux 6.12 net/8021q/vlan.c
    example: '8021q: VLANs not supported on ib0'

clues:
  - when: [tag = ipoib-carrier-lost, repeats < 3]
    role: fact
    source: an interface loses its carrier when it is reconfigured, and when a subnet manager takes over
    example: 'systemd-networkd[700]: ib0: Lost carrier'
    expect: ok
  - when: [tag = ipoib-slave-down, ipoib.slave-up = yes, repeats < 3]
    role: fact
    source: a bond's ports go down and up while it is set up
    example: |
      bond0: (slave ib0): link status definitely down, disabling slave
      bond0: (slave ib0): link status definitely up, 100000 Mbps full duplex
    expect: ok
  - when: [tag = ipoib-slave-down, repeats > 2]
    weigh: {link-errors: 4}
    says: The link of {netdev} keeps going down
    source: a link that goes down again has come up between
    example: |
      [ 100.1] bond0: (slave ib0): link status definitely down, disabling slave
      [ 400.1] bond0: (slave ib0): link status definitely down, disabling slave
      [ 900.1] bond0: (slave ib0): link status definitely down, disabling slave
    expect: link-errors
