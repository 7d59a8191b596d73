#!/bin/bash
# Usage: site.sh PACKAGES FOLDER NODE...
# Process 1 of new mount, network, UTS and PID namespaces: a head node with slurmctld, and for each NODE an sshd and a
# slurmd that see FOLDER/NODE/{sys,dev} as their hardware. All of it ends with standard input.
set -euo pipefail
packages=$1 folder=$2
shift 2

ip link set lo up
# Slurm resolves no name on a host that has only 127.0.0.1.
ip address add 127.0.1.100/8 dev lo
hostname head
mount -t overlay overlay -o "lowerdir=$folder/usr:$packages/usr:/usr" /usr
mount -t overlay overlay -o "lowerdir=$folder/etc:$packages/etc:/etc" /etc
mount -t tmpfs tmpfs /run
mkdir /run/sshd /run/slurm

# shellcheck disable=SC2016 # expanded on the node
node='hostname "$0"
	for name in null zero urandom random; do
		touch "$1/dev/$name"
		mount --bind "/dev/$name" "$1/dev/$name"
	done
	mount --rbind "$1/dev" /dev
	mount --bind "$1/sys" /sys

	/usr/sbin/sshd -o "ListenAddress=$0" -o PidFile=none -E "$1/sshd.log"
	exec /usr/sbin/slurmd-wlm -D'
/usr/sbin/slurmctld-wlm -D >"$folder/slurmctld.log" 2>&1 &
for name; do
	unshare --mount --uts sh -ec "$node" "$name" "$folder/$name" >"$folder/$name/slurmd.log" 2>&1 &
	echo $! >"$folder/$name/slurmd.pid"
done
echo ready
cat
