name: CI

on:
  push:
  pull_request:
  workflow_dispatch:
  schedule:
    - cron: "17 5 * * 1"

permissions:
  contents: read

jobs:
  check:
    if: github.event_name != 'schedule'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: .ci/run

  latest-pihole:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    timeout-minutes: 40
    defaults:
      run:
        shell: bash # with pipefail
    env:
      LIVE_PIHOLE_URL: http://127.0.0.1:8080
      LIVE_PIHOLE_DNS: 127.0.0.1:5300
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - name: Start Pi-hole
        id: pihole
        run: |
          password=$(openssl rand -hex 16)
          (umask 077 && echo "$password" > "$RUNNER_TEMP/password")
          echo "LIVE_PIHOLE_PASSWORD_FILE=$RUNNER_TEMP/password" >> "$GITHUB_ENV"
          docker run -d --name pihole -p 127.0.0.1:8080:80 -p 127.0.0.1:5300:53/udp -p 127.0.0.1:5300:53/tcp \
            -e FTLCONF_webserver_api_password="$password" -e FTLCONF_dns_listeningMode=all pihole/pihole:latest
          curl -fsS -o /dev/null --retry 60 --retry-delay 2 --retry-all-errors "$LIVE_PIHOLE_URL/api/docs/specs/main.yaml"
      - run: make -s spec-diff FTL="$LIVE_PIHOLE_URL" FORMAT=markdown | tee -a "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() && steps.pihole.outcome == 'success' }}
        run: make test-live
      - if: failure()
        run: docker logs pihole
