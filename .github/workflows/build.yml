name: build
on: [push, pull_request]
permissions:
  contents: read
jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest] # Windows builds with MSVC
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - if: runner.os == 'Linux'
        run: ./dev test
      - if: runner.os != 'Linux'
        shell: bash
        run: |
          cmake --preset default
          cmake --build --preset default --parallel 4
          ctest --preset default
