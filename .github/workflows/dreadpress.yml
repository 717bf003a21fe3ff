# A pull request is checked, reviewed and previewed. A push to main publishes the player site, once
# Settings > Pages > Source is "GitHub Actions". A tag is released, in both editions.
name: Dreadpress

on:
  pull_request:
  push:
    branches: [main]
    tags: ["**"]

env:
  # Where pip finds Dreadpress: git+https://HOST/OWNER/REPOSITORY@COMMIT, or . in its own repository.
  DREADPRESS_SOURCE: "."
  # Python must never import a file from the checkout in place of one of its own modules.
  PYTHONSAFEPATH: "1"

permissions: {}

concurrency:
  group: dreadpress-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

jobs:
  # Only this job reads the repository's files, and its token can change nothing.
  build:
    name: Check and build
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          fetch-depth: 0 # the review needs the base branch
          persist-credentials: false

      - name: Find Dreadpress
        run: |
          if [ -z "$DREADPRESS_SOURCE" ]; then
            echo "::error::Say where Dreadpress comes from." \
              "Fill in DREADPRESS_SOURCE near the top of .github/workflows/dreadpress.yml."
            exit 1
          fi

      - name: Install Dreadpress
        id: install
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
          python3 -m venv "$RUNNER_TEMP/venv"
          "$RUNNER_TEMP/venv/bin/pip" install --quiet -- "$DREADPRESS_SOURCE"
          echo "$RUNNER_TEMP/venv/bin" >>"$GITHUB_PATH"

      - name: Check
        run: dreadpress check --strict --format github

      - name: Review, and build what changed
        id: preview
        if: ${{ !cancelled() && steps.install.outcome == 'success' && github.event_name == 'pull_request' }}
        run: |
          # Messages quote the content, which the runner must not take for commands.
          exec 2>&1
          resume=$(python3 -c 'import secrets; print(secrets.token_hex())')
          echo "::stop-commands::$resume"
          trap 'echo "::$resume::"' EXIT

          dreadpress review --base "origin/$GITHUB_BASE_REF" >>"$GITHUB_STEP_SUMMARY"
          dreadpress review --base "origin/$GITHUB_BASE_REF" --ids >"$RUNNER_TEMP/ids"
          mapfile -t ids <"$RUNNER_TEMP/ids"
          if [ "${#ids[@]}" -gt 0 ]; then # with no ids, everything would be built
            dreadpress build --out "$RUNNER_TEMP/build" -- "${ids[@]}"
            echo "built=true" >>"$GITHUB_OUTPUT"
          fi

      - name: Upload the players' preview
        if: ${{ !cancelled() && steps.preview.outputs.built == 'true' }}
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: player-preview
          path: ${{ runner.temp }}/build/player
          retention-days: 14

      - name: Upload the GM's preview
        if: ${{ !cancelled() && steps.preview.outputs.built == 'true' }}
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: gm-preview-spoilers
          path: ${{ runner.temp }}/build/gm
          retention-days: 14

      - name: Build the player site
        if: ${{ github.ref == 'refs/heads/main' }}
        run: |
          dreadpress build --strict --out "$RUNNER_TEMP/build"

      - name: Upload the player site
        if: ${{ github.ref == 'refs/heads/main' }}
        uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
        with:
          path: ${{ runner.temp }}/build/player

      - name: Build the release
        if: ${{ github.ref_type == 'tag' }}
        run: |
          dreadpress build --strict --format pdf --format json --out "$RUNNER_TEMP/build"
          cd "$RUNNER_TEMP"
          mkdir release
          python3 -m zipfile --create release/player-edition.zip build/player
          python3 -m zipfile --create release/gm-edition-spoilers.zip build/gm

      - name: Upload the release
        if: ${{ github.ref_type == 'tag' }}
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: release
          path: ${{ runner.temp }}/release
          if-no-files-found: error
          retention-days: 1

  pages:
    name: Publish the player site
    needs: build
    if: ${{ github.ref == 'refs/heads/main' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write # to publish
      id-token: write # to prove to Pages which run this is
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@cd2ce8fcbc39b97be8ca5fce6e763baed58fa128 # v5.0.0

  release:
    name: Release both editions
    needs: build
    if: ${{ github.ref_type == 'tag' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write # to make the release
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: release

      - name: Attach the editions
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          NOTES: >-
            Each zip holds PDFs and data packs. **player-edition.zip** is safe to hand to players.
            **gm-edition-spoilers.zip** and the source code hold every secret.
        run: |
          # A release that was made on GitHub's own page is there already, and keeps its notes.
          if gh release view -- "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload --clobber -- "$GITHUB_REF_NAME" ./*.zip
          else
            gh release create --verify-tag --notes "$NOTES" -- "$GITHUB_REF_NAME" ./*.zip
          fi
