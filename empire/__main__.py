from empire.cli import main

raise SystemExit(main())
