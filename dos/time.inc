; Time, in the BIOS's ticks of 55 ms, and waiting without burning the host's processor.
;
; DOSBox ignores DOS's idle calls, and saves only on HLT. But a halt lasts until the next tick, which
; would blur a race's start. So the AT's clock is asked to end it sooner.

TICK_COUNT      equ     6Ch             ; in the BIOS's data
LONGEST_STEP    equ     1000            ; ticks; more than that is midnight, or a clock being set
BUSY_TICKS      equ     2
ALERT_TICKS     equ     91              ; five seconds: longer than any wait at the starting line
SHORT_NAP       equ     900             ; microseconds
LONG_NAP        equ     20000

; AX = the tick count. Keeps the other registers.
now:
        push    ds
        mov     ax, BIOS_DATA
        mov     ds, ax
        mov     ax, [TICK_COUNT]
        pop     ds
        ret

; AX = the ticks since the last call, which are added to `quiet_ticks`. Keeps the other registers.
ticks_passed:
        call    now
        xchg    ax, [last_tick]
        neg     ax
        add     ax, [last_tick]
        cmp     ax, LONGEST_STEP
        jbe     .count
        mov     ax, 1
.count:
        add     [quiet_ticks], ax
        jnc     .done
        mov     word [quiet_ticks], 0FFFFh
.done:
        ret

; Wait for CX ticks. Keeps BP and DI.
wait_ticks:
        call    now
        mov     dx, ax
.halt:
        sti
        hlt
        call    now
        cmp     ax, dx
        je      .halt
        loop    wait_ticks
        ret

; Wait a little if there has been no traffic, and longer if there has been none for a while.
rest:
        cmp     word [quiet_ticks], BUSY_TICKS
        jb      .done
        mov     dx, SHORT_NAP
        cmp     word [quiet_ticks], ALERT_TICKS
        jb      .set_alarm
        mov     dx, LONG_NAP
.set_alarm:
        xor     cx, cx
        mov     bx, alarm_has_rung
        mov     [bx], cl
        mov     ax, 8300h
        int     15h
        jc      .no_alarm
        call    now
        mov     dx, ax
.halt:
        sti
        hlt
        cmp     byte [alarm_has_rung], 0
        jne     .done
        call    now
        cmp     ax, dx
        je      .halt
        mov     ax, 8301h               ; a tick came first: cancel it
        int     15h
.done:
        ret
.no_alarm:                              ; a PC or an XT, which must stay awake while it is alert
        cmp     word [quiet_ticks], ALERT_TICKS
        jb      .done
        mov     cx, 1
        jmp     wait_ticks

section .data
quiet_ticks:    dw      0               ; since the last traffic
last_tick:      dw      0

section .bss
alarm_has_rung: resb    1

section .text
