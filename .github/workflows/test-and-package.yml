name: Test and package

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test-and-package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - name: Install the test displays, and allow Chromium's sandbox
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xserver-xorg-core xserver-xorg-video-dummy x11-xserver-utils openbox xdotool webkit2gtk-driver p7zip-full
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run
      - run: npm run package
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: 'false'
      - run: npm run test:packaged
        if: runner.os == 'Linux'
      - name: Install the deb, and let it check the machine
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -y xvfb ./dist/seven-boxes-*.deb
          xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24' seven-boxes --check laptop-check.txt
      - name: Install from the disk image, and let it check the machine
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/seven-boxes-*-"$(node -p process.arch)".dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          ditto "$RUNNER_TEMP/image/Seven Boxes.app" '/Applications/Seven Boxes.app'
          '/Applications/Seven Boxes.app/Contents/MacOS/Seven Boxes' --check laptop-check.txt
      - name: Run the installer, and let it check the machine
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $folder = "$env:RUNNER_TEMP\seven-boxes"
          Start-Process (Get-Item dist\seven-boxes-*-setup.exe).FullName -ArgumentList '/S', "/D=$folder" -Wait
          $check = Start-Process "$folder\Seven Boxes.exe" -ArgumentList '--check', 'laptop-check.txt' -Wait -PassThru
          Get-Content laptop-check.txt
          exit $check.ExitCode
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: laptop-check-${{ runner.os }}
          path: laptop-check.txt
      - uses: actions/upload-artifact@v4
        with:
          name: seven-boxes-${{ runner.os }}
          path: dist/seven-boxes-*
          if-no-files-found: error
