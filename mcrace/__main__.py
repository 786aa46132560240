from mcrace.cli import main

raise SystemExit(main())
