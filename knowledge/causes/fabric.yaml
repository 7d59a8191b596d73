causes:
  - id: sm-missing
    group: Fabric
    gives: [ip-config, transport-config]
    title: No subnet manager is running the fabric
    about: >-
      An InfiniBand fabric needs one subnet manager to give out addresses, program routes and answer path queries,
      even with two hosts back to back. Without it new links stay in Initializing, and new connections fail.
    symptoms:
      - 'State: Initializing with Physical state: LinkUp, and a LID of 0 or 65535'
      - sminfo, path queries and multicast joins time out
    confirm:
      - 'sminfo  # run it twice: a master should answer, and its activity count should rise'
      - 'systemctl status opensm  # on the host that should run it'
    fix: >-
      Start or restart OpenSM on one host of this fabric, or enable the SM on a managed switch. Each separate fabric
      needs its own.

  - id: sm-conflict
    group: Fabric
    gives: [sm-missing]
    title: Subnet managers are competing
    about: >-
      One subnet manager is master and the others stand by. If they differ in keys, settings or version, or an
      unplanned one takes over, addresses and multicast groups change under running jobs.
    symptoms:
      - The SM's LID changes, or differs among ports
      - Repeated handovers and client reregistration
    confirm:
      - 'saquery -s; sminfo  # list every port that runs an SM, and the master'
    fix: >-
      Stop the subnet managers that are not meant to run. Give the rest the same configuration and distinct
      priorities.

  - id: sm-config
    group: Fabric
    title: The subnet manager is set up wrongly
    about: >-
      The subnet manager runs, but its settings do not suit the fabric: the port that it binds to, partitions,
      multicast rate and MTU, keys or virtualization. An old one may not know newer hardware.
    symptoms:
      - Some ports never become Active, or cannot join multicast groups
      - The same errors in opensm.log at every sweep
    confirm:
      - 'grep ERR /var/log/opensm.log | tail -20  # on the master SM''s host'
    fix: >-
      Correct opensm.conf or partitions.conf and restart the subnet manager, or update it to a release that supports
      the hardware.

  - id: link-down
    group: Fabric
    gives: [ip-config, sm-missing, transport-config]
    title: The port has no physical link
    about: >-
      The port finds no working partner. The cable is out, broken or unsupported, the far port is off or disabled, or
      the two ends share no speed or protocol.
    symptoms:
      - 'State: Down with Physical state: Polling or Disabled'
    confirm:
      - 'ibstat  # Polling means that nothing answers; Disabled, that the port was turned off'
      - 'mlxlink -d DEVICE -m  # says why, and whether the cable is recognised'
    fix: >-
      Reseat the cable at both ends, and check that the far port is powered and enabled. Then try another cable and
      another switch port.

  - id: link-errors
    group: Fabric
    title: A link corrupts or drops packets
    about: >-
      A bad cable, transceiver or port damages packets or makes the link retrain. Retries hide a little of this. More
      of it breaks connections between any hosts whose route crosses that link.
    symptoms:
      - Retry-exceeded errors that come and go, among hosts that are alive
      - Symbol, receive or link-down counters that keep rising
    confirm:
      - 'ibdoctor fabric --pause 60  # under load: names the links whose error counters rise'
      - ibqueryerrors -r
    fix: >-
      Reseat and clean the cable, and replace it if errors go on. If they stay with the port, move to another. Disable
      the link until then.

  - id: link-degraded
    group: Fabric
    title: A link runs below its width or speed
    about: >-
      When lanes fail or a cable is not rated for the full speed, the link comes up narrower or slower and reports no
      error. Every route across it is held to that rate.
    symptoms:
      - A rate below that of like ports, or a width of 1X
    confirm:
      - 'iblinkinfo | grep -i ''could be''  # links below what both ends support'
    fix: >-
      Reseat the cable or replace it with one rated for the speed, and reset the port. Check that neither end is set
      to a lower speed.

  - id: miscabling
    group: Fabric
    gives: [sm-missing]
    title: A cable is in the wrong place
    about: >-
      A cable that joins the wrong ports can put a host on another rail, unbalance a fat tree or loop a switch back to
      itself. Links look healthy, but routes are missing or uneven.
    symptoms:
      - The routing engine rejects the topology and falls back to minhop
      - One switch or host is wired unlike its siblings
    confirm:
      - 'ibdoctor fabric  # compares each switch with its siblings'
      - 'iblinkinfo  # compare with the cabling plan'
    fix: Move the cable to the port that the plan gives it.

  - id: node-unresponsive
    group: Fabric
    title: A switch or adapter has link but does not answer
    about: >-
      The link is up, but the device behind it ignores management packets. Its firmware or host has hung, it is
      booting, or it is locked with a management key. The subnet manager cannot configure it or see past it.
    symptoms:
      - Timeouts that all name the same route or LID
    confirm:
      - 'ibdoctor fabric  # names the switch port that leads to the silent device'
      - smpquery -D nodeinfo PATH
    fix: Reboot the host or power-cycle the switch behind that port, and update its firmware if it happens again.

  - id: duplicate-address
    group: Fabric
    gives: [sm-missing]
    title: Two ports share a LID or a GUID
    about: >-
      Each port needs a unique GUID and LID. Cloned virtual functions, wrongly flashed firmware or two fabrics joined
      together break that, and packets reach the wrong port.
    symptoms:
      - The subnet manager logs a duplicated GUID
      - One of two hosts is reachable at a time
    confirm:
      - 'ibdoctor fabric  # shows where both ports are'
    fix: Give one device a new GUID. For a LID, stop the subnet manager, remove its guid2lid cache and start it again.

  - id: routing
    group: Fabric
    title: The forwarding tables are wrong
    about: >-
      Switches forward by tables that the subnet manager computes. A hole or loop in them, or a routing engine that
      does not suit the topology, cuts off some pairs of ports while every link is healthy.
    symptoms:
      - Certain pairs of hosts always fail, and others never do
    confirm:
      - 'ibtracert SOURCE_LID DESTINATION_LID  # try both directions'
    fix: >-
      Make the subnet manager route again (send it SIGHUP). If the fault returns, check its routing engine and root
      switches against the topology.

  - id: credit-loop
    group: Fabric
    title: The routes can deadlock
    about: >-
      InfiniBand sends only when the next hop has buffer space. If routes form a cycle of links that wait for each
      other, heavy traffic stops until timers discard packets.
    symptoms:
      - Stalls and transmit discards under load, with no physical errors
    confirm:
      - 'ibdoctor fabric  # checks the routes for cycles'
    fix: >-
      Use a routing engine that avoids deadlock, such as updn or ftree with the right root switches, and remove cables
      that break the tree.

  - id: congestion
    group: Fabric
    title: Traffic is timing out under load
    about: >-
      When many senders share a link or a receiver is slow, packets wait and are at last discarded. A sender whose
      timeout is shorter than the wait gives up although nothing is broken.
    symptoms:
      - Timeouts only in large jobs or at busy times, between changing hosts
      - PortXmitWait and PortXmitDiscards rise, and physical error counters do not
    confirm:
      - 'ibdoctor fabric --pause 60  # under load: look for waits and discards without link errors'
    fix: >-
      Raise the transport's timeout and retry count, then relieve the hot spot: restore missing uplinks, fix the slow
      receiver or turn on adaptive routing.
