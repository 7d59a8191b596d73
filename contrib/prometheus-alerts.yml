# Alert rules for the metrics of `ibdoctor --metrics`. They assume a run at least every five minutes.
groups:
  - name: ibdoctor
    rules:
      - alert: InfinibandFault
        expr: ibdoctor_findings{severity="error"} > 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: '{{ $labels.instance }} reports {{ $labels.cause }}'
          description: 'Run ibdoctor there for the evidence, and `ibdoctor causes {{ $labels.cause }}` for the remedy.'

      - alert: InfinibandWarning
        expr: ibdoctor_findings{severity="warning"} > 0
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: '{{ $labels.instance }} warns of {{ $labels.cause }}'

      # A bad cable may show errors only under load, and so never for five minutes on end.
      - alert: InfinibandCableKeepsFailing
        expr: count_over_time(ibdoctor_finding_info{cause="link-errors", severity="error"}[6h:5m]) >= 3
        labels: {severity: warning}
        annotations:
          summary: 'The cable at {{ $labels.node }} port {{ $labels.port }} had errors at several times in six hours'

      # A reboot takes a host's link down a few times, so only links between switches count.
      - alert: InfinibandSwitchLinkFlapping
        expr: >
          (increase(infiniband_switch_port_link_downed_total[1h]) >= 3)
          * on (instance, guid, port) group_left (switch, uplink) infiniband_switch_uplink_info{uplink_type="SW"}
        labels: {severity: warning}
        annotations:
          summary: 'The link from {{ $labels.switch }} port {{ $labels.port }} to {{ $labels.uplink }} keeps going down'

      - alert: IbdoctorCannotCheck
        expr: ibdoctor_verdict == 3
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: 'ibdoctor on {{ $labels.instance }} can check nothing'

      - alert: IbdoctorStopped
        expr: time() - ibdoctor_last_run_timestamp_seconds > 1800
        labels: {severity: warning}
        annotations:
          summary: 'ibdoctor on {{ $labels.instance }} has not run for half an hour'
