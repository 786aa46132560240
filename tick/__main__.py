from tick.cli import main

raise SystemExit(main())
