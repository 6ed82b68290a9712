name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/ci.yml

  release:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      HAS_FOUNDRY_TOKEN: ${{ secrets.FOUNDRY_RELEASE_TOKEN != '' }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 26
          cache: npm
      - run: npm run stamp && npm run package
      - name: Attach the manifest and the zip
        run: gh release create "$GITHUB_REF_NAME" module.json module.zip --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
      - name: Tell Foundry's package listing
        if: env.HAS_FOUNDRY_TOKEN == 'true'
        # The listing wants this version's own manifest, not the address of the latest.
        run: |
          jq '{id, release: {version, compatibility, notes: .changelog, manifest: (.download | sub("zip$"; "json"))}}' module.json |
            curl --fail-with-body --silent --show-error --json @- --header "Authorization: $TOKEN" \
              https://api.foundryvtt.com/_api/packages/release_version
        env:
          TOKEN: ${{ secrets.FOUNDRY_RELEASE_TOKEN }}
