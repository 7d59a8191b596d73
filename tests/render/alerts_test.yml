rule_files: [../../contrib/prometheus-alerts.yml]
tests:
  - interval: 1m
    input_series:
      - {series: 'ibdoctor_findings{instance="a", cause="sm-missing", severity="error"}', values: 1x10 stale}
      - {series: 'ibdoctor_findings{instance="a", cause="congestion", severity="warning"}', values: 1x40}
      - {series: 'ibdoctor_findings{instance="a", cause="pkey", severity="info"}', values: 1x40}
      - {series: 'ibdoctor_verdict{instance="a"}', values: 2x40}
      - {series: 'ibdoctor_verdict{instance="b"}', values: 3x40}
      - {series: 'ibdoctor_last_run_timestamp_seconds{instance="a"}', values: 0+60x40}
      - {series: 'ibdoctor_last_run_timestamp_seconds{instance="b"}', values: 0x40}
      - series: 'ibdoctor_finding_info{cause="link-errors", severity="error", node="leaf1", port="5"}'
        values: 1 stale _x8 1 stale _x8 1 stale
      - {series: 'infiniband_switch_port_link_downed_total{guid="0x1", port="1"}', values: 0+1x40}
      - {series: 'infiniband_switch_port_link_downed_total{guid="0x1", port="2"}', values: 0+1x40}
      - {series: 'infiniband_switch_port_link_downed_total{guid="0x1", port="3"}', values: 200x20 0x20}
      - {series: 'infiniband_switch_uplink_info{guid="0x1", port="1", switch="leaf1", uplink="spine0", uplink_type="SW"}', values: 1x40}
      - {series: 'infiniband_switch_uplink_info{guid="0x1", port="2", switch="leaf1", uplink="host0", uplink_type="CA"}', values: 1x40}
      - {series: 'infiniband_switch_uplink_info{guid="0x1", port="3", switch="leaf1", uplink="spine1", uplink_type="SW"}', values: 1x40}
    alert_rule_test:
      - {alertname: InfinibandFault, eval_time: 2m}
      - alertname: InfinibandFault
        eval_time: 6m
        exp_alerts:
          - exp_labels: {instance: a, cause: sm-missing, severity: critical}
            exp_annotations:
              summary: a reports sm-missing
              description: Run ibdoctor there for the evidence, and `ibdoctor causes sm-missing` for the remedy.
      - {alertname: InfinibandFault, eval_time: 12m}
      - alertname: InfinibandWarning
        eval_time: 31m
        exp_alerts:
          - exp_labels: {instance: a, cause: congestion, severity: warning}
            exp_annotations: {summary: a warns of congestion}
      - {alertname: InfinibandCableKeepsFailing, eval_time: 15m}
      - alertname: InfinibandCableKeepsFailing
        eval_time: 30m
        exp_alerts:
          - exp_labels: {cause: link-errors, node: leaf1, port: '5', severity: warning}
            exp_annotations: {summary: The cable at leaf1 port 5 had errors at several times in six hours}
      - alertname: InfinibandSwitchLinkFlapping
        eval_time: 30m
        exp_alerts:
          - exp_labels: {guid: '0x1', port: '1', switch: leaf1, uplink: spine0, severity: warning}
            exp_annotations: {summary: The link from leaf1 port 1 to spine0 keeps going down}
      - alertname: IbdoctorCannotCheck
        eval_time: 16m
        exp_alerts:
          - exp_labels: {instance: b, severity: warning}
            exp_annotations: {summary: ibdoctor on b can check nothing}
      - alertname: IbdoctorStopped
        eval_time: 35m
        exp_alerts:
          - exp_labels: {instance: b, severity: warning}
            exp_annotations: {summary: ibdoctor on b has not run for half an hour}
