name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # LeakSanitizer stops a program's threads with ptrace.
      options: --cap-add=SYS_PTRACE
    timeout-minutes: 20
    steps:
      - name: Install git, so that the checkout is a repository
        run: apt-get update && apt-get install --yes --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/run
