# The scenarios of the conformance suite that do not apply. The run fails if
# any other fails, or if one of these passes.
server:
  # Each calls a tool that only the suite's own test server has.
  - tools-call-simple-text
  - tools-call-image
  - tools-call-audio
  - tools-call-embedded-resource
  - tools-call-mixed-content
  - tools-call-with-logging
  - tools-call-error
  - tools-call-with-progress
  - tools-call-sampling
  - tools-call-elicitation
  - elicitation-sep1034-defaults
  - elicitation-sep1330-enums
  - json-schema-2020-12
  # Each reads one of that server's test:// resources.
  - resources-read-text
  - resources-read-binary
  - resources-templates-read
  # Each gets one of that server's test_ prompts.
  - prompts-get-simple
  - prompts-get-with-args
  - prompts-get-embedded-resource
  - prompts-get-with-image
  # Subscriptions are optional, and this server does not declare them.
  - resources-subscribe
  - resources-unsubscribe
  # This warns that a broken event stream cannot be resumed, which is optional.
  - server-sse-polling
