# Written by `make regen`. Do not edit: corrections go in overrides/.
info: {title: Pi-hole FTL, version: "6"}
openapi: 3.0.3
paths:
  /action/flush/arp:
    post:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  status: {type: string}
                type: object
          description: ""
        "401": {description: ""}
        "403": {description: ""}
  /action/flush/logs:
    post:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  status: {type: string}
                type: object
          description: ""
        "401": {description: ""}
  /action/flush/network:
    post:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  status: {type: string}
                type: object
          description: ""
        "401": {description: ""}
        "403": {description: ""}
  /action/gravity:
    post:
      parameters:
        - in: query
          name: color
          schema: {default: false, type: boolean}
      responses:
        "200":
          content:
            text/plain:
              schema: {type: string}
          description: ""
        "401": {description: ""}
  /action/restartdns:
    post:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  status: {type: string}
                type: object
          description: ""
        "401": {description: ""}
  /auth:
    delete:
      responses:
        "204": {description: ""}
        "401": {description: ""}
        "404": {description: ""}
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  session:
                    properties:
                      csrf: {nullable: true, type: string}
                      message: {nullable: true, type: string}
                      sid: {nullable: true, type: string}
                      totp: {type: boolean}
                      valid: {type: boolean}
                      validity: {type: integer}
                    required: [valid, sid, validity, message, totp]
                    type: object
                required: [session]
                type: object
          description: ""
        "401": {description: ""}
    post:
      requestBody:
        content:
          application/json:
            schema:
              properties:
                password: {type: string}
              type: object
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  session:
                    properties:
                      csrf: {nullable: true, type: string}
                      message: {nullable: true, type: string}
                      sid: {nullable: true, type: string}
                      totp: {type: boolean}
                      valid: {type: boolean}
                      validity: {type: integer}
                    required: [valid, sid, validity, message, totp]
                    type: object
                required: [session]
                type: object
          description: ""
        "400": {description: ""}
        "401": {description: ""}
        "429": {description: ""}
  /auth/app:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  app:
                    properties:
                      hash: {type: string}
                      password: {type: string}
                    type: object
                type: object
          description: ""
        "401": {description: ""}
  /auth/session/{id}:
    delete:
      parameters:
        - in: path
          name: id
          required: true
          schema: {type: integer}
      responses:
        "204": {description: ""}
        "400": {description: ""}
        "401": {description: ""}
        "404": {description: ""}
  /auth/sessions:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  sessions:
                    items:
                      properties:
                        app: {type: boolean}
                        cli: {type: boolean}
                        current_session: {type: boolean}
                        id: {type: number}
                        last_active: {type: integer}
                        login_at: {type: integer}
                        remote_addr: {type: string}
                        tls:
                          properties:
                            login: {type: boolean}
                            mixed: {type: boolean}
                          type: object
                        user_agent: {nullable: true, type: string}
                        valid: {type: boolean}
                        valid_until: {type: integer}
                        x_forwarded_for: {nullable: true, type: string}
                      type: object
                    type: array
                type: object
          description: ""
        "401": {description: ""}
  /auth/totp:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  totp:
                    properties:
                      account: {type: string}
                      algorithm: {type: string}
                      codes:
                        items: {type: integer}
                        type: array
                      digits: {type: integer}
                      issuer: {type: string}
                      offset: {type: integer}
                      period: {type: integer}
                      secret: {type: string}
                      type: {type: string}
                    type: object
                type: object
          description: ""
        "401": {description: ""}
  /clients:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  clients:
                    items:
                      properties:
                        client: {type: string}
                        comment: {nullable: true, type: string}
                        date_added: {type: integer}
                        date_modified: {type: integer}
                        groups:
                          items: {type: integer}
                          type: array
                        id: {type: integer}
                        name: {nullable: true, type: string}
                      type: object
                    type: array
                type: object
          description: ""
        "401": {description: ""}
    post:
      requestBody:
        content:
          application/json:
            schema:
              properties:
                client:
                  oneOf:
                    - {type: string}
                    - items: {type: string}
                      type: array
                comment: {nullable: true, type: string}
                groups:
                  items: {type: integer}
                  type: array
              type: object
      responses:
        "201":
          content:
            application/json:
              schema:
                properties:
                  clients:
                    items:
                      properties:
                        client: {type: string}
                        comment: {nullable: true, type: string}
                        date_added: {type: integer}
                        date_modified: {type: integer}
                        groups:
                          items: {type: integer}
                          type: array
                        id: {type: integer}
                        name: {nullable: true, type: string}
                      type: object
                    type: array
                  processed:
                    nullable: true
                    properties:
                      errors:
                        items:
                          properties:
                            error: {type: string}
                            item: {type: string}
                          type: object
                        type: array
                      success:
                        items:
                          properties:
                            item: {type: string}
                          type: object
                        type: array
                    type: object
                type: object
          description: ""
        "400": {description: ""}
        "401": {description: ""}
  /clients/_suggestions:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  clients:
                    items:
                      properties:
                        addresses: {nullable: true, type: string}
                        hwaddr: {nullable: true, type: string}
                        lastQuery: {type: integer}
                        macVendor: {nullable: true, type: string}
                        names: {nullable: true, type: string}
                      type: object
                    type: array
                type: object
          description: ""
        "401": {description: ""}
  /clients/{client}:
    delete:
      parameters:
        - in: path
          name: client
          required: true
          schema: {type: string}
      responses:
        "204": {description: ""}
        "400": {description: ""}
        "401": {description: ""}
        "404": {description: ""}
    get:
      parameters:
        - in: path
          name: client
          required: true
          schema: {type: string}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  clients:
                    items:
                      properties:
                        client: {type: string}
                        comment: {nullable: true, type: string}
                        date_added: {type: integer}
                        date_modified: {type: integer}
                        groups:
                          items: {type: integer}
                          type: array
                        id: {type: integer}
                        name: {nullable: true, type: string}
                      type: object
                    type: array
                type: object
          description: ""
        "401": {description: ""}
    put:
      parameters:
        - in: path
          name: client
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              properties:
                comment: {nullable: true, type: string}
                groups:
                  items: {type: integer}
                  type: array
              type: object
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  clients:
                    items:
                      properties:
                        client: {type: string}
                        comment: {nullable: true, type: string}
                        date_added: {type: integer}
                        date_modified: {type: integer}
                        groups:
                          items: {type: integer}
                          type: array
                        id: {type: integer}
                        name: {nullable: true, type: string}
                      type: object
                    type: array
                  processed:
                    nullable: true
                    properties:
                      errors:
                        items:
                          properties:
                            error: {type: string}
                            item: {type: string}
                          type: object
                        type: array
                      success:
                        items:
                          properties:
                            item: {type: string}
                          type: object
                        type: array
                    type: object
                type: object
          description: ""
        "400": {description: ""}
        "401": {description: ""}
  /clients:batchDelete:
    post:
      requestBody:
        content:
          application/json:
            schema:
              items:
                properties:
                  item: {type: string}
                required: [item]
                type: object
              type: array
        required: true
      responses:
        "204": {description: ""}
        "400": {description: ""}
        "401": {description: ""}
        "404": {description: ""}
  /config:
    get:
      parameters:
        - in: query
          name: detailed
          schema: {default: false, type: boolean}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  config:
                    properties:
                      database:
                        properties:
                          DBimport: {type: boolean}
                          DBinterval: {type: integer}
                          forceDisk: {type: boolean}
                          maxDBdays: {type: integer}
                          network:
                            properties:
                              expire: {type: integer}
                              parseARPcache: {type: boolean}
                            type: object
                          useWAL: {type: boolean}
                        type: object
                      debug:
                        properties:
                          aliasclients: {type: boolean}
                          all: {type: boolean}
                          api: {type: boolean}
                          arp: {type: boolean}
                          caps: {type: boolean}
                          clients: {type: boolean}
                          config: {type: boolean}
                          database: {type: boolean}
                          dnssec: {type: boolean}
                          edns0: {type: boolean}
                          events: {type: boolean}
                          extra: {type: boolean}
                          flags: {type: boolean}
                          gc: {type: boolean}
                          helper: {type: boolean}
                          inotify: {type: boolean}
                          locks: {type: boolean}
                          netlink: {type: boolean}
                          networking: {type: boolean}
                          ntp: {type: boolean}
                          overtime: {type: boolean}
                          performance: {type: boolean}
                          queries: {type: boolean}
                          regex: {type: boolean}
                          reserved: {type: boolean}
                          resolver: {type: boolean}
                          shmem: {type: boolean}
                          status: {type: boolean}
                          timing: {type: boolean}
                          tls: {type: boolean}
                          vectors: {type: boolean}
                          webserver: {type: boolean}
                        type: object
                      dhcp:
                        properties:
                          active: {type: boolean}
                          end: {type: string}
                          hosts:
                            items: {type: string}
                            type: array
                          ignoreUnknownClients: {type: boolean}
                          ipv6: {type: boolean}
                          leaseTime: {type: string}
                          logging: {type: boolean}
                          multiDNS: {type: boolean}
                          netmask: {type: string}
                          rapidCommit: {type: boolean}
                          router: {type: string}
                          start: {type: string}
                        type: object
                      dns:
                        properties:
                          CNAMEdeepInspect: {type: boolean}
                          EDNS0ECS: {type: boolean}
                          analyzeOnlyAandAAAA: {type: boolean}
                          blockESNI: {type: boolean}
                          blockTTL: {type: integer}
                          blocking:
                            properties:
                              active: {type: boolean}
                              edns: {type: string}
                              mode: {type: string}
                            type: object
                          bogusPriv: {type: boolean}
                          cache:
                            properties:
                              optimizer: {type: integer}
                              rrtype: {type: string}
                              size: {type: integer}
                              upstreamBlockedTTL: {type: integer}
                            type: object
                          cnameRecords:
                            items: {type: string}
                            type: array
                          dnssec: {type: boolean}
                          domain:
                            properties:
                              local: {type: boolean}
                              name: {type: string}
                            type: object
                          domainNeeded: {type: boolean}
                          expandHosts: {type: boolean}
                          hostRecord: {type: string}
                          hosts:
                            items: {type: string}
                            type: array
                          ignoreLocalhost: {type: boolean}
                          interface: {type: string}
                          listeningMode: {type: string}
                          localise: {type: boolean}
                          piholePTR: {type: string}
                          port: {type: integer}
                          queryLogging: {type: boolean}
                          rateLimit:
                            properties:
                              count: {type: integer}
                              interval: {type: integer}
                            type: object
                          reply:
                            properties:
                              blocking:
                                properties:
                                  IPv4: {type: string}
                                  IPv6: {type: string}
                                  force4: {type: boolean}
                                  force6: {type: boolean}
                                type: object
                              host:
                                properties:
                                  IPv4: {type: string}
                                  IPv6: {type: string}
                                  force4: {type: boolean}
                                  force6: {type: boolean}
                                type: object
                            type: object
                          replyWhenBusy: {type: string}
                          revServers:
                            items: {type: string}
                            type: array
                          showDNSSEC: {type: boolean}
                          specialDomains:
                            properties:
                              designatedResolver: {type: boolean}
                              iCloudPrivateRelay: {type: boolean}
                              mozillaCanary: {type: boolean}
                            type: object
                          upstreams:
                            items: {type: string}
                            type: array
                        type: object
                      files:
                        properties:
                          database: {type: string}
                          gravity: {type: string}
                          gravity_tmp: {type: string}
                          log:
                            properties:
                              dnsmasq: {type: string}
                              ftl: {type: string}
                              webserver: {type: string}
                            type: object
                          macvendor: {type: string}
                          pcap: {type: string}
                          pid: {type: string}
                          tmp_db: {type: string}
                        type: object
                      misc:
                        properties:
                          addr2line: {type: boolean}
                          check:
                            properties:
                              disk: {type: integer}
                              load: {type: boolean}
                              shmem: {type: integer}
                            type: object
                          delay_startup: {type: integer}
                          dnsmasq_lines:
                            items: {type: string}
                            type: array
                          etc_dnsmasq_d: {type: boolean}
                          extraLogging: {type: boolean}
                          hide_connection_error: {type: boolean}
                          hide_dnsmasq_warn: {type: boolean}
                          nice: {type: integer}
                          normalizeCPU: {type: boolean}
                          privacylevel: {type: integer}
                          readOnly: {type: boolean}
                        type: object
                      ntp:
                        properties:
                          ipv4:
                            properties:
                              active: {type: boolean}
                              address: {type: string}
                            type: object
                          ipv6:
                            properties:
                              active: {type: boolean}
                              address: {type: string}
                            type: object
                          sync:
                            properties:
                              active: {type: boolean}
                              count: {type: integer}
                              interval: {type: integer}
                              rtc:
                                properties:
                                  device: {type: string}
                                  set: {type: boolean}
                                  utc: {type: boolean}
                                type: object
                              server: {type: string}
                            type: object
                        type: object
                      resolver:
                        properties:
                          macNames: {type: boolean}
                          networkNames: {type: boolean}
                          refreshNames: {type: string}
                          resolveIPv4: {type: boolean}
                          resolveIPv6: {type: boolean}
                        type: object
                      webserver:
                        properties:
                          acl: {type: string}
                          advancedOpts:
                            items: {type: string}
                            type: array
                          api:
                            properties:
                              allow_destructive: {type: boolean}
                              app_pwhash: {type: string}
                              app_sudo: {type: boolean}
                              cli_pw: {type: boolean}
                              client_history_global_max: {type: boolean}
                              excludeClients:
                                items: {type: string}
                                type: array
                              excludeDomains:
                                items: {type: string}
                                type: array
                              maxClients: {type: integer}
                              maxHistory: {type: integer}
                              max_sessions: {type: integer}
                              password: {type: string}
                              prettyJSON: {type: boolean}
                              pwhash: {type: string}
                              temp:
                                properties:
                                  limit: {type: number}
                                  unit: {type: string}
                                type: object
                              totp_secret: {type: string}
                            type: object
                          domain: {type: string}
                          headers:
                            items: {type: string}
                            type: array
                          interface:
                            properties:
                              boxed: {type: boolean}
                              theme: {type: string}
                            type: object
                          paths:
                            properties:
                              prefix: {type: string}
                              webhome: {type: string}
                              webroot: {type: string}
                            type: object
                          port: {type: string}
                          serve_all: {type: boolean}
                          session:
                            properties:
                              restore: {type: boolean}
                              timeout: {type: integer}
                            type: object
                          threads: {type: integer}
                          tls:
                            properties:
                              cert: {type: string}
                              validity: {type: integer}
                            type: object
                        type: object
                    type: object
                type: object
          description: ""
        "401": {description: ""}
    patch:
      parameters:
        - in: query
          name: restart
          schema: {default: true, type: boolean}
      requestBody:
        content:
          application/json:
            schema:
              properties:
                config:
                  properties:
                    database:
                      properties:
                        DBimport: {type: boolean}
                        DBinterval: {type: integer}
                        forceDisk: {type: boolean}
                        maxDBdays: {type: integer}
                        network:
                          properties:
                            expire: {type: integer}
                            parseARPcache: {type: boolean}
                          type: object
                        useWAL: {type: boolean}
                      type: object
                    debug:
                      properties:
                        aliasclients: {type: boolean}
                        all: {type: boolean}
                        api: {type: boolean}
                        arp: {type: boolean}
                        caps: {type: boolean}
                        clients: {type: boolean}
                        config: {type: boolean}
                        database: {type: boolean}
                        dnssec: {type: boolean}
                        edns0: {type: boolean}
                        events: {type: boolean}
                        extra: {type: boolean}
                        flags: {type: boolean}
                        gc: {type: boolean}
                        helper: {type: boolean}
                        inotify: {type: boolean}
                        locks: {type: boolean}
                        netlink: {type: boolean}
                        networking: {type: boolean}
                        ntp: {type: boolean}
                        overtime: {type: boolean}
                        performance: {type: boolean}
                        queries: {type: boolean}
                        regex: {type: boolean}
                        reserved: {type: boolean}
                        resolver: {type: boolean}
                        shmem: {type: boolean}
                        status: {type: boolean}
                        timing: {type: boolean}
                        tls: {type: boolean}
                        vectors: {type: boolean}
                        webserver: {type: boolean}
                      type: object
                    dhcp:
                      properties:
                        active: {type: boolean}
                        end: {type: string}
                        hosts:
                          items: {type: string}
                          type: array
                        ignoreUnknownClients: {type: boolean}
                        ipv6: {type: boolean}
                        leaseTime: {type: string}
                        logging: {type: boolean}
                        multiDNS: {type: boolean}
                        netmask: {type: string}
                        rapidCommit: {type: boolean}
                        router: {type: string}
                        start: {type: string}
                      type: object
                    dns:
                      properties:
                        CNAMEdeepInspect: {type: boolean}
                        EDNS0ECS: {type: boolean}
                        analyzeOnlyAandAAAA: {type: boolean}
                        blockESNI: {type: boolean}
                        blockTTL: {type: integer}
                        blocking:
                          properties:
                            active: {type: boolean}
                            edns: {type: string}
                            mode: {type: string}
                          type: object
                        bogusPriv: {type: boolean}
                        cache:
                          properties:
                            optimizer: {type: integer}
                            rrtype: {type: string}
                            size: {type: integer}
                            upstreamBlockedTTL: {type: integer}
                          type: object
                        cnameRecords:
                          items: {type: string}
                          type: array
                        dnssec: {type: boolean}
                        domain:
                          properties:
                            local: {type: boolean}
                            name: {type: string}
                          type: object
                        domainNeeded: {type: boolean}
                        expandHosts: {type: boolean}
                        hostRecord: {type: string}
                        hosts:
                          items: {type: string}
                          type: array
                        ignoreLocalhost: {type: boolean}
                        interface: {type: string}
                        listeningMode: {type: string}
                        localise: {type: boolean}
                        piholePTR: {type: string}
                        port: {type: integer}
                        queryLogging: {type: boolean}
                        rateLimit:
                          properties:
                            count: {type: integer}
                            interval: {type: integer}
                          type: object
                        reply:
                          properties:
                            blocking:
                              properties:
                                IPv4: {type: string}
                                IPv6: {type: string}
                                force4: {type: boolean}
                                force6: {type: boolean}
                              type: object
                            host:
                              properties:
                                IPv4: {type: string}
                                IPv6: {type: string}
                                force4: {type: boolean}
                                force6: {type: boolean}
                              type: object
                          type: object
                        replyWhenBusy: {type: string}
                        revServers:
                          items: {type: string}
                          type: array
                        showDNSSEC: {type: boolean}
                        specialDomains:
                          properties:
                            designatedResolver: {type: boolean}
                            iCloudPrivateRelay: {type: boolean}
                            mozillaCanary: {type: boolean}
                          type: object
                        upstreams:
                          items: {type: string}
                          type: array
                      type: object
                    files:
                      properties:
                        database: {type: string}
                        gravity: {type: string}
                        gravity_tmp: {type: string}
                        log:
                          properties:
                            dnsmasq: {type: string}
                            ftl: {type: string}
                            webserver: {type: string}
                          type: object
                        macvendor: {type: string}
                        pcap: {type: string}
                        pid: {type: string}
                        tmp_db: {type: string}
                      type: object
                    misc:
                      properties:
                        addr2line: {type: boolean}
                        check:
                          properties:
                            disk: {type: integer}
                            load: {type: boolean}
                            shmem: {type: integer}
                          type: object
                        delay_startup: {type: integer}
                        dnsmasq_lines:
                          items: {type: string}
                          type: array
                        etc_dnsmasq_d: {type: boolean}
                        extraLogging: {type: boolean}
                        hide_connection_error: {type: boolean}
                        hide_dnsmasq_warn: {type: boolean}
                        nice: {type: integer}
                        normalizeCPU: {type: boolean}
                        privacylevel: {type: integer}
                        readOnly: {type: boolean}
                      type: object
                    ntp:
                      properties:
                        ipv4:
                          properties:
                            active: {type: boolean}
                            address: {type: string}
                          type: object
                        ipv6:
                          properties:
                            active: {type: boolean}
                            address: {type: string}
                          type: object
                        sync:
                          properties:
                            active: {type: boolean}
                            count: {type: integer}
                            interval: {type: integer}
                            rtc:
                              properties:
                                device: {type: string}
                                set: {type: boolean}
                                utc: {type: boolean}
                              type: object
                            server: {type: string}
                          type: object
                      type: object
                    resolver:
                      properties:
                        macNames: {type: boolean}
                        networkNames: {type: boolean}
                        refreshNames: {type: string}
                        resolveIPv4: {type: boolean}
                        resolveIPv6: {type: boolean}
                      type: object
                    webserver:
                      properties:
                        acl: {type: string}
                        advancedOpts:
                          items: {type: string}
                          type: array
                        api:
                          properties:
                            allow_destructive: {type: boolean}
                            app_pwhash: {type: string}
                            app_sudo: {type: boolean}
                            cli_pw: {type: boolean}
                            client_history_global_max: {type: boolean}
                            excludeClients:
                              items: {type: string}
                              type: array
                            excludeDomains:
                              items: {type: string}
                              type: array
                            maxClients: {type: integer}
                            maxHistory: {type: integer}
                            max_sessions: {type: integer}
                            password: {type: string}
                            prettyJSON: {type: boolean}
                            pwhash: {type: string}
                            temp:
                              properties:
                                limit: {type: number}
                                unit: {type: string}
                              type: object
                            totp_secret: {type: string}
                          type: object
                        domain: {type: string}
                        headers:
                          items: {type: string}
                          type: array
                        interface:
                          properties:
                            boxed: {type: boolean}
                            theme: {type: string}
                          type: object
                        paths:
                          properties:
                            prefix: {type: string}
                            webhome: {type: string}
                            webroot: {type: string}
                          type: object
                        port: {type: string}
                        serve_all: {type: boolean}
                        session:
                          properties:
                            restore: {type: boolean}
                            timeout: {type: integer}
                          type: object
                        threads: {type: integer}
                        tls:
                          properties:
                            cert: {type: string}
                            validity: {type: integer}
                          type: object
                      type: object
                  type: object
              type: object
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  config:
                    properties:
                      database:
                        properties:
                          DBimport: {type: boolean}
                          DBinterval: {type: integer}
                          forceDisk: {type: boolean}
                          maxDBdays: {type: integer}
                          network:
                            properties:
                              expire: {type: integer}
                              parseARPcache: {type: boolean}
                            type: object
                          useWAL: {type: boolean}
                        type: object
                      debug:
                        properties:
                          aliasclients: {type: boolean}
                          all: {type: boolean}
                          api: {type: boolean}
                          arp: {type: boolean}
                          caps: {type: boolean}
                          clients: {type: boolean}
                          config: {type: boolean}
                          database: {type: boolean}
                          dnssec: {type: boolean}
                          edns0: {type: boolean}
                          events: {type: boolean}
                          extra: {type: boolean}
                          flags: {type: boolean}
                          gc: {type: boolean}
                          helper: {type: boolean}
                          inotify: {type: boolean}
                          locks: {type: boolean}
                          netlink: {type: boolean}
                          networking: {type: boolean}
                          ntp: {type: boolean}
                          overtime: {type: boolean}
                          performance: {type: boolean}
                          queries: {type: boolean}
                          regex: {type: boolean}
                          reserved: {type: boolean}
                          resolver: {type: boolean}
                          shmem: {type: boolean}
                          status: {type: boolean}
                          timing: {type: boolean}
                          tls: {type: boolean}
                          vectors: {type: boolean}
                          webserver: {type: boolean}
                        type: object
                      dhcp:
                        properties:
                          active: {type: boolean}
                          end: {type: string}
                          hosts:
                            items: {type: string}
                            type: array
                          ignoreUnknownClients: {type: boolean}
                          ipv6: {type: boolean}
                          leaseTime: {type: string}
                          logging: {type: boolean}
                          multiDNS: {type: boolean}
                          netmask: {type: string}
                          rapidCommit: {type: boolean}
                          router: {type: string}
                          start: {type: string}
                        type: object
                      dns:
                        properties:
                          CNAMEdeepInspect: {type: boolean}
                          EDNS0ECS: {type: boolean}
                          analyzeOnlyAandAAAA: {type: boolean}
                          blockESNI: {type: boolean}
                          blockTTL: {type: integer}
                          blocking:
                            properties:
                              active: {type: boolean}
                              edns: {type: string}
                              mode: {type: string}
                            type: object
                          bogusPriv: {type: boolean}
                          cache:
                            properties:
                              optimizer: {type: integer}
                              rrtype: {type: string}
                              size: {type: integer}
                              upstreamBlockedTTL: {type: integer}
                            type: object
                          cnameRecords:
                            items: {type: string}
                            type: array
                          dnssec: {type: boolean}
                          domain:
                            properties:
                              local: {type: boolean}
                              name: {type: string}
                            type: object
                          domainNeeded: {type: boolean}
                          expandHosts: {type: boolean}
                          hostRecord: {type: string}
                          hosts:
                            items: {type: string}
                            type: array
                          ignoreLocalhost: {type: boolean}
                          interface: {type: string}
                          listeningMode: {type: string}
                          localise: {type: boolean}
                          piholePTR: {type: string}
                          port: {type: integer}
                          queryLogging: {type: boolean}
                          rateLimit:
                            properties:
                              count: {type: integer}
                              interval: {type: integer}
                            type: object
                          reply:
                            properties:
                              blocking:
                                properties:
                                  IPv4: {type: string}
                                  IPv6: {type: string}
                                  force4: {type: boolean}
                                  force6: {type: boolean}
                                type: object
                              host:
                                properties:
                                  IPv4: {type: string}
                                  IPv6: {type: string}
                                  force4: {type: boolean}
                                  force6: {type: boolean}
                                type: object
                            type: object
                          replyWhenBusy: {type: string}
                          revServers:
                            items: {type: string}
                            type: array
                          showDNSSEC: {type: boolean}
                          specialDomains:
                            properties:
                              designatedResolver: {type: boolean}
                              iCloudPrivateRelay: {type: boolean}
                              mozillaCanary: {type: boolean}
                            type: object
                          upstreams:
                            items: {type: string}
                            type: array
                        type: object
                      files:
                        properties:
                          database: {type: string}
                          gravity: {type: string}
                          gravity_tmp: {type: string}
                          log:
                            properties:
                              dnsmasq: {type: string}
                              ftl: {type: string}
                              webserver: {type: string}
                            type: object
                          macvendor: {type: string}
                          pcap: {type: string}
                          pid: {type: string}
                          tmp_db: {type: string}
                        type: object
                      misc:
                        properties:
                          addr2line: {type: boolean}
                          check:
                            properties:
                              disk: {type: integer}
                              load: {type: boolean}
                              shmem: {type: integer}
                            type: object
                          delay_startup: {type: integer}
                          dnsmasq_lines:
                            items: {type: string}
                            type: array
                          etc_dnsmasq_d: {type: boolean}
                          extraLogging: {type: boolean}
                          hide_connection_error: {type: boolean}
                          hide_dnsmasq_warn: {type: boolean}
                          nice: {type: integer}
                          normalizeCPU: {type: boolean}
                          privacylevel: {type: integer}
                          readOnly: {type: boolean}
                        type: object
                      ntp:
                        properties:
                          ipv4:
                            properties:
                              active: {type: boolean}
                              address: {type: string}
                            type: object
                          ipv6:
                            properties:
                              active: {type: boolean}
                              address: {type: string}
                            type: object
                          sync:
                            properties:
                              active: {type: boolean}
                              count: {type: integer}
                              interval: {type: integer}
                              rtc:
                                properties:
                                  device: {type: string}
                                  set: {type: boolean}
                                  utc: {type: boolean}
                                type: object
                              server: {type: string}
                            type: object
                        type: object
                      resolver:
                        properties:
                          macNames: {type: boolean}
                          networkNames: {type: boolean}
                          refreshNames: {type: string}
                          resolveIPv4: {type: boolean}
                          resolveIPv6: {type: boolean}
                        type: object
                      webserver:
                        properties:
                          acl: {type: string}
                          advancedOpts:
                            items: {type: string}
                            type: array
                          api:
                            properties:
                              allow_destructive: {type: boolean}
                              app_pwhash: {type: string}
                              app_sudo: {type: boolean}
                              cli_pw: {type: boolean}
                              client_history_global_max: {type: boolean}
                              excludeClients:
                                items: {type: string}
                                type: array
                              excludeDomains:
                                items: {type: string}
                                type: array
                              maxClients: {type: integer}
                              maxHistory: {type: integer}
                              max_sessions: {type: integer}
                              password: {type: string}
                              prettyJSON: {type: boolean}
                              pwhash: {type: string}
                              temp:
                                properties:
                                  limit: {type: number}
                                  unit: {type: string}
                                type: object
                              totp_secret: {type: string}
                            type: object
                          domain: {type: string}
                          headers:
                            items: {type: string}
                            type: array
                          interface:
                            properties:
                              boxed: {type: boolean}
                              theme: {type: string}
                            type: object
                          paths:
                            properties:
                              prefix: {type: string}
                              webhome: {type: string}
                              webroot: {type: string}
                            type: object
                          port: {type: string}
                          serve_all: {type: boolean}
                          session:
                            properties:
                              restore: {type: boolean}
                              timeout: {type: integer}
                            type: object
                          threads: {type: integer}
                          tls:
                            properties:
                              cert: {type: string}
                              validity: {type: integer}
                            type: object
                        type: object
                    type: object
                type: object
          description: ""
        "401": {description: ""}
  /config/_properties:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  config:
                    properties:
                      read_only:
                        items:
                          properties:
                            description: {type: string}
                            key: {type: string}
                            reason: {type: string}
                          type: object
                        type: array
                    type: object
                type: object
          description: ""
        "401": {description: ""}
  /config/{element}:
    get:
      parameters:
        - in: query
          name: detailed
          schema: {default: false, type: boolean}
        - in: path
          name: element
          required: true
          schema: {type: string}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  config:
                    properties:
                      database:
                        properties:
                          DBimport: {type: boolean}
                          DBinterval: {type: integer}
                          forceDisk: {type: boolean}
                          maxDBdays: {type: integer}
                          network:
                            properties:
                              expire: {type: integer}
                              parseARPcache: {type: boolean}
                            type: object
                          useWAL: {type: boolean}
                        type: object
                      debug:
                        properties:
                          aliasclients: {type: boolean}
                          all: {type: boolean}
                          api: {type: boolean}
                          arp: {type: boolean}
                          caps: {type: boolean}
                          clients: {type: boolean}
                          config: {type: boolean}
                          database: {type: boolean}
                          dnssec: {type: boolean}
                          edns0: {type: boolean}
                          events: {type: boolean}
                          extra: {type: boolean}
                          flags: {type: boolean}
                          gc: {type: boolean}
                          helper: {type: boolean}
                          inotify: {type: boolean}
                          locks: {type: boolean}
                          netlink: {type: boolean}
                          networking: {type: boolean}
                          ntp: {type: boolean}
                          overtime: {type: boolean}
                          performance: {type: boolean}
                          queries: {type: boolean}
                          regex: {type: boolean}
                          reserved: {type: boolean}
                          resolver: {type: boolean}
                          shmem: {type: boolean}
                          status: {type: boolean}
                          timing: {type: boolean}
                          tls: {type: boolean}
                          vectors: {type: boolean}
                          webserver: {type: boolean}
                        type: object
                      dhcp:
                        properties:
                          active: {type: boolean}
                          end: {type: string}
                          hosts:
                            items: {type: string}
                            type: array
                          ignoreUnknownClients: {type: boolean}
                          ipv6: {type: boolean}
                          leaseTime: {type: string}
                          logging: {type: boolean}
                          multiDNS: {type: boolean}
                          netmask: {type: string}
                          rapidCommit: {type: boolean}
                          router: {type: string}
                          start: {type: string}
                        type: object
                      dns:
                        properties:
                          CNAMEdeepInspect: {type: boolean}
                          EDNS0ECS: {type: boolean}
                          analyzeOnlyAandAAAA: {type: boolean}
                          blockESNI: {type: boolean}
                          blockTTL: {type: integer}
                          blocking:
                            properties:
                              active: {type: boolean}
                              edns: {type: string}
                              mode: {type: string}
                            type: object
                          bogusPriv: {type: boolean}
                          cache:
                            properties:
                              optimizer: {type: integer}
                              rrtype: {type: string}
                              size: {type: integer}
                              upstreamBlockedTTL: {type: integer}
                            type: object
                          cnameRecords:
                            items: {type: string}
                            type: array
                          dnssec: {type: boolean}
                          domain:
                            properties:
                              local: {type: boolean}
                              name: {type: string}
                            type: object
                          domainNeeded: {type: boolean}
                          expandHosts: {type: boolean}
                          hostRecord: {type: string}
                          hosts:
                            items: {type: string}
                            type: array
                          ignoreLocalhost: {type: boolean}
                          interface: {type: string}
                          listeningMode: {type: string}
                          localise: {type: boolean}
                          piholePTR: {type: string}
                          port: {type: integer}
                          queryLogging: {type: boolean}
                          rateLimit:
                            properties:
                              count: {type: integer}
                              interval: {type: integer}
                            type: object
                          reply:
                            properties:
                              blocking:
                                properties:
                                  IPv4: {type: string}
                                  IPv6: {type: string}
                                  force4: {type: boolean}
                                  force6: {type: boolean}
                                type: object
                              host:
                                properties:
                                  IPv4: {type: string}
                                  IPv6: {type: string}
                                  force4: {type: boolean}
                                  force6: {type: boolean}
                                type: object
                            type: object
                          replyWhenBusy: {type: string}
                          revServers:
                            items: {type: string}
                            type: array
                          showDNSSEC: {type: boolean}
                          specialDomains:
                            properties:
                              designatedResolver: {type: boolean}
                              iCloudPrivateRelay: {type: boolean}
                              mozillaCanary: {type: boolean}
                            type: object
                          upstreams:
                            items: {type: string}
                            type: array
                        type: object
                      files:
                        properties:
                          database: {type: string}
                          gravity: {type: string}
                          gravity_tmp: {type: string}
                          log:
                            properties:
                              dnsmasq: {type: string}
                              ftl: {type: string}
                              webserver: {type: string}
                            type: object
                          macvendor: {type: string}
                          pcap: {type: string}
                          pid: {type: string}
                          tmp_db: {type: string}
                        type: object
                      misc:
                        properties:
                          addr2line: {type: boolean}
                          check:
                            properties:
                              disk: {type: integer}
                              load: {type: boolean}
                              shmem: {type: integer}
                            type: object
                          delay_startup: {type: integer}
                          dnsmasq_lines:
                            items: {type: string}
                            type: array
                          etc_dnsmasq_d: {type: boolean}
                          extraLogging: {type: boolean}
                          hide_connection_error: {type: boolean}
                          hide_dnsmasq_warn: {type: boolean}
                          nice: {type: integer}
                          normalizeCPU: {type: boolean}
                          privacylevel: {type: integer}
                          readOnly: {type: boolean}
                        type: object
                      ntp:
                        properties:
                          ipv4:
                            properties:
                              active: {type: boolean}
                              address: {type: string}
                            type: object
                          ipv6:
                            properties:
                              active: {type: boolean}
                              address: {type: string}
                            type: object
                          sync:
                            properties:
                              active: {type: boolean}
                              count: {type: integer}
                              interval: {type: integer}
                              rtc:
                                properties:
                                  device: {type: string}
                                  set: {type: boolean}
                                  utc: {type: boolean}
                                type: object
                              server: {type: string}
                            type: object
                        type: object
                      resolver:
                        properties:
                          macNames: {type: boolean}
                          networkNames: {type: boolean}
                          refreshNames: {type: string}
                          resolveIPv4: {type: boolean}
                          resolveIPv6: {type: boolean}
                        type: object
                      webserver:
                        properties:
                          acl: {type: string}
                          advancedOpts:
                            items: {type: string}
                            type: array
                          api:
                            properties:
                              allow_destructive: {type: boolean}
                              app_pwhash: {type: string}
                              app_sudo: {type: boolean}
                              cli_pw: {type: boolean}
                              client_history_global_max: {type: boolean}
                              excludeClients:
                                items: {type: string}
                                type: array
                              excludeDomains:
                                items: {type: string}
                                type: array
                              maxClients: {type: integer}
                              maxHistory: {type: integer}
                              max_sessions: {type: integer}
                              password: {type: string}
                              prettyJSON: {type: boolean}
                              pwhash: {type: string}
                              temp:
                                properties:
                                  limit: {type: number}
                                  unit: {type: string}
                                type: object
                              totp_secret: {type: string}
                            type: object
                          domain: {type: string}
                          headers:
                            items: {type: string}
                            type: array
                          interface:
                            properties:
                              boxed: {type: boolean}
                              theme: {type: string}
                            type: object
                          paths:
                            properties:
                              prefix: {type: string}
                              webhome: {type: string}
                              webroot: {type: string}
                            type: object
                          port: {type: string}
                          serve_all: {type: boolean}
                          session:
                            properties:
                              restore: {type: boolean}
                              timeout: {type: integer}
                            type: object
                          threads: {type: integer}
                          tls:
                            properties:
                              cert: {type: string}
                              validity: {type: integer}
                            type: object
                        type: object
                    type: object
                type: object
          description: ""
        "401": {description: ""}
  /config/{element}/{value}:
    delete:
      parameters:
        - in: path
          name: element
          required: true
          schema: {type: string}
        - in: path
          name: value
          required: true
          schema: {type: string}
        - in: query
          name: restart
          schema: {default: true, type: boolean}
      responses:
        "204": {description: ""}
        "400": {description: ""}
        "401": {description: ""}
        "404": {description: ""}
    put:
      parameters:
        - in: path
          name: element
          required: true
          schema: {type: string}
        - in: path
          name: value
          required: true
          schema: {type: string}
        - in: query
          name: restart
          schema: {default: true, type: boolean}
      responses:
        "201": {description: ""}
        "400": {description: ""}
        "401": {description: ""}
  /dhcp/leases:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  leases:
                    items:
                      properties:
                        clientid: {type: string}
                        expires: {type: integer}
                        hwaddr: {type: string}
                        ip: {type: string}
                        name: {type: string}
                      type: object
                    type: array
                type: object
          description: ""
        "401": {description: ""}
  /dhcp/leases/{ip}:
    delete:
      parameters:
        - in: path
          name: ip
          required: true
          schema: {type: string}
      responses:
        "204": {description: ""}
        "400": {description: ""}
        "401": {description: ""}
        "404": {description: ""}
  /dns/blocking:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  blocking: {enum: [enabled, disabled, failed, unknown], type: string}
                  timer: {nullable: true, type: number}
                type: object
          description: ""
    post:
      requestBody:
        content:
          application/json:
            schema:
              properties:
                blocking: {default: true, type: boolean}
                timer: {nullable: true, type: number}
              type: object
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  blocking: {enum: [enabled, disabled, failed, unknown], type: string}
                  timer: {nullable: true, type: number}
                type: object
          description: ""
        "400": {description: ""}
        "401": {description: ""}
  /docs:
    get:
      responses:
        "200":
          content:
            text/html:
              schema: {type: string}
          description: ""
  /domains:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  domains:
                    items:
                      properties:
                        comment: {nullable: true, type: string}
                        date_added: {type: integer}
                        date_modified: {type: integer}
                        domain: {type: string}
                        enabled: {default: true, type: boolean}
                        groups:
                          items: {type: integer}
                          type: array
                        id: {type: integer}
                        kind: {enum: [exact, regex], type: string}
                        type: {enum: [allow, deny], type: string}
                        unicode: {type: string}
                      type: object
                    type: array
                type: object
          description: ""
        "401": {description: ""}
  /domains/{type}:
    get:
      parameters:
        - in: path
          name: type
          required: true
          schema: {enum: [allow, deny], type: string}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  domains:
                    items:
                      properties:
                        comment: {nullable: true, type: string}
                        date_added: {type: integer}
                        date_modified: {type: integer}
                        domain: {type: string}
                        enabled: {default: true, type: boolean}
                        groups:
                          items: {type: integer}
                          type: array
                        id: {type: integer}
                        kind: {enum: [exact, regex], type: string}
                        type: {enum: [allow, deny], type: string}
                        unicode: {type: string}
                      type: object
                    type: array
                type: object
          description: ""
        "401": {description: ""}
  /domains/{type}/{kind}:
    get:
      parameters:
        - in: path
          name: type
          required: true
          schema: {enum: [allow, deny], type: string}
        - in: path
          name: kind
          required: true
          schema: {enum: [exact, regex], type: string}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  domains:
                    items:
                      properties:
                        comment: {nullable: true, type: string}
                        date_added: {type: integer}
                        date_modified: {type: integer}
                        domain: {type: string}
                        enabled: {default: true, type: boolean}
                        groups:
                          items: {type: integer}
                          type: array
                        id: {type: integer}
                        kind: {enum: [exact, regex], type: string}
                        type: {enum: [allow, deny], type: string}
                        unicode: {type: string}
                      type: object
                    type: array
                type: object
          description: ""
        "401": {description: ""}
    post:
      parameters:
        - in: path
          name: type
          required: true
          schema: {enum: [allow, deny], type: string}
        - in: path
          name: kind
          required: true
          schema: {enum: [exact, regex], type: string}
      requestBody:
        content:
          application/json:
            schema:
              properties:
                comment: {nullable: true, type: string}
                domain:
                  oneOf:
                    - {type: string}
                    - items: {type: string}
                      type: array
                enabled: {default: true, type: boolean}
                groups:
                  items: {type: integer}
                  type: array
              type: object
      responses:
        "201":
          content:
            application/json:
              schema:
                properties:
                  domains:
                    items:
                      properties:
                        comment: {nullable: true, type: string}
                        date_added: {type: integer}
                        date_modified: {type: integer}
                        domain: {type: string}
                        enabled: {default: true, type: boolean}
                        groups:
                          items: {type: integer}
                          type: array
                        id: {type: integer}
                        kind: {enum: [exact, regex], type: string}
                        type: {enum: [allow, deny], type: string}
                        unicode: {type: string}
                      type: object
                    type: array
                  processed:
                    nullable: true
                    properties:
                      errors:
                        items:
                          properties:
                            error: {type: string}
                            item: {type: string}
                          type: object
                        type: array
                      success:
                        items:
                          properties:
                            item: {type: string}
                          type: object
                        type: array
                    type: object
                type: object
          description: ""
        "400": {description: ""}
        "401": {description: ""}
  /domains/{type}/{kind}/{domain}:
    delete:
      parameters:
        - in: path
          name: type
          required: true
          schema: {enum: [allow, deny], type: string}
        - in: path
          name: kind
          required: true
          schema: {enum: [exact, regex], type: string}
        - in: path
          name: domain
          required: true
          schema: {type: string}
      responses:
        "204": {description: ""}
        "400": {description: ""}
        "401": {description: ""}
        "404": {description: ""}
    get:
      parameters:
        - in: path
          name: type
          required: true
          schema: {enum: [allow, deny], type: string}
        - in: path
          name: kind
          required: true
          schema: {enum: [exact, regex], type: string}
        - in: path
          name: domain
          required: true
          schema: {type: string}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  domains:
                    items:
                      properties:
                        comment: {nullable: true, type: string}
                        date_added: {type: integer}
                        date_modified: {type: integer}
                        domain: {type: string}
                        enabled: {default: true, type: boolean}
                        groups:
                          items: {type: integer}
                          type: array
                        id: {type: integer}
                        kind: {enum: [exact, regex], type: string}
                        type: {enum: [allow, deny], type: string}
                        unicode: {type: string}
                      type: object
                    type: array
                type: object
          description: ""
        "401": {description: ""}
    put:
      parameters:
        - in: path
          name: type
          required: true
          schema: {enum: [allow, deny], type: string}
        - in: path
          name: kind
          required: true
          schema: {enum: [exact, regex], type: string}
        - in: path
          name: domain
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              properties:
                comment: {nullable: true, type: string}
                enabled: {default: true, type: boolean}
                groups:
                  items: {type: integer}
                  type: array
                kind: {enum: [exact, regex], type: string}
                type: {enum: [allow, deny], type: string}
              type: object
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  domains:
                    items:
                      properties:
                        comment: {nullable: true, type: string}
                        date_added: {type: integer}
                        date_modified: {type: integer}
                        domain: {type: string}
                        enabled: {default: true, type: boolean}
                        groups:
                          items: {type: integer}
                          type: array
                        id: {type: integer}
                        kind: {enum: [exact, regex], type: string}
                        type: {enum: [allow, deny], type: string}
                        unicode: {type: string}
                      type: object
                    type: array
                  processed:
                    nullable: true
                    properties:
                      errors:
                        items:
                          properties:
                            error: {type: string}
                            item: {type: string}
                          type: object
                        type: array
                      success:
                        items:
                          properties:
                            item: {type: string}
                          type: object
                        type: array
                    type: object
                type: object
          description: ""
        "400": {description: ""}
        "401": {description: ""}
  /domains:batchDelete:
    post:
      requestBody:
        content:
          application/json:
            schema:
              items:
                properties:
                  item: {type: string}
                  kind: {enum: [exact, regex], type: string}
                  type: {enum: [allow, deny], type: string}
                required: [item, type, kind]
                type: object
              type: array
        required: true
      responses:
        "204": {description: ""}
        "400": {description: ""}
        "401": {description: ""}
        "404": {description: ""}
  /endpoints:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  endpoints:
                    properties:
                      delete:
                        items:
                          properties:
                            parameters: {type: string}
                            uri: {type: string}
                        type: array
                      get:
                        items:
                          properties:
                            parameters: {type: string}
                            uri: {type: string}
                          type: object
                        type: array
                      patch:
                        items:
                          properties:
                            parameters: {type: string}
                            uri: {type: string}
                        type: array
                      post:
                        items:
                          properties:
                            parameters: {type: string}
                            uri: {type: string}
                          type: object
                        type: array
                      put:
                        items:
                          properties:
                            parameters: {type: string}
                            uri: {type: string}
                          type: object
                        type: array
                    type: object
                type: object
          description: ""
        "401": {description: ""}
  /groups:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  groups:
                    items:
                      properties:
                        comment: {nullable: true, type: string}
                        date_added: {type: integer}
                        date_modified: {type: integer}
                        enabled: {default: true, type: boolean}
                        id: {type: integer}
                        name: {type: string}
                      type: object
                    type: array
                type: object
          description: ""
        "401": {description: ""}
    post:
      requestBody:
        content:
          application/json:
            schema:
              properties:
                comment: {nullable: true, type: string}
                enabled: {default: true, type: boolean}
                name:
                  oneOf:
                    - {type: string}
                    - items: {type: string}
                      type: array
              type: object
      responses:
        "201":
          content:
            application/json:
              schema:
                properties:
                  groups:
                    items:
                      properties:
                        comment: {nullable: true, type: string}
                        date_added: {type: integer}
                        date_modified: {type: integer}
                        enabled: {default: true, type: boolean}
                        id: {type: integer}
                        name: {type: string}
                      type: object
                    type: array
                  processed:
                    nullable: true
                    properties:
                      errors:
                        items:
                          properties:
                            error: {type: string}
                            item: {type: string}
                          type: object
                        type: array
                      success:
                        items:
                          properties:
                            item: {type: string}
                          type: object
                        type: array
                    type: object
                type: object
          description: ""
        "400": {description: ""}
        "401": {description: ""}
  /groups/{name}:
    delete:
      parameters:
        - in: path
          name: name
          required: true
          schema: {type: string}
      responses:
        "204": {description: ""}
        "400": {description: ""}
        "401": {description: ""}
        "404": {description: ""}
    get:
      parameters:
        - in: path
          name: name
          required: true
          schema: {type: string}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  groups:
                    items:
                      properties:
                        comment: {nullable: true, type: string}
                        date_added: {type: integer}
                        date_modified: {type: integer}
                        enabled: {default: true, type: boolean}
                        id: {type: integer}
                        name: {type: string}
                      type: object
                    type: array
                type: object
          description: ""
        "401": {description: ""}
    put:
      parameters:
        - in: path
          name: name
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              properties:
                comment: {nullable: true, type: string}
                enabled: {default: true, type: boolean}
                name: {type: string}
              type: object
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  groups:
                    items:
                      properties:
                        comment: {nullable: true, type: string}
                        date_added: {type: integer}
                        date_modified: {type: integer}
                        enabled: {default: true, type: boolean}
                        id: {type: integer}
                        name: {type: string}
                      type: object
                    type: array
                  processed:
                    nullable: true
                    properties:
                      errors:
                        items:
                          properties:
                            error: {type: string}
                            item: {type: string}
                          type: object
                        type: array
                      success:
                        items:
                          properties:
                            item: {type: string}
                          type: object
                        type: array
                    type: object
                type: object
          description: ""
        "400": {description: ""}
        "401": {description: ""}
  /groups:batchDelete:
    post:
      requestBody:
        content:
          application/json:
            schema:
              items:
                properties:
                  item: {type: string}
                required: [item]
                type: object
              type: array
        required: true
      responses:
        "204": {description: ""}
        "400": {description: ""}
        "401": {description: ""}
        "404": {description: ""}
  /history:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  history:
                    items:
                      properties:
                        blocked: {type: integer}
                        cached: {type: integer}
                        forwarded: {type: integer}
                        timestamp: {type: number}
                        total: {type: integer}
                      type: object
                    type: array
                type: object
          description: ""
        "401": {description: ""}
  /history/clients:
    get:
      parameters:
        - in: query
          name: N
          schema: {type: integer}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  clients:
                    additionalProperties:
                      properties:
                        name: {nullable: true, type: string}
                        total: {type: integer}
                      type: object
                    type: object
                  history:
                    items:
                      properties:
                        data:
                          additionalProperties: {type: integer}
                          type: object
                        timestamp: {type: number}
                      type: object
                    type: array
                type: object
          description: ""
        "401": {description: ""}
  /history/database:
    get:
      parameters:
        - in: query
          name: from
          required: true
          schema: {type: integer}
        - in: query
          name: until
          required: true
          schema: {type: integer}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  history:
                    items:
                      properties:
                        blocked: {type: integer}
                        cached: {type: integer}
                        forwarded: {type: integer}
                        timestamp: {type: number}
                        total: {type: integer}
                      type: object
                    type: array
                type: object
          description: ""
        "401": {description: ""}
  /history/database/clients:
    get:
      parameters:
        - in: query
          name: from
          required: true
          schema: {type: integer}
        - in: query
          name: until
          required: true
          schema: {type: integer}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  clients:
                    additionalProperties:
                      properties:
                        name: {nullable: true, type: string}
                        total: {type: integer}
                      type: object
                    type: object
                  history:
                    items:
                      properties:
                        data:
                          additionalProperties: {type: integer}
                          type: object
                        timestamp: {type: number}
                      type: object
                    type: array
                type: object
          description: ""
        "401": {description: ""}
  /info/client:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  headers:
                    items:
                      properties:
                        name: {type: string}
                        value: {type: string}
                      type: object
                    type: array
                  http_version: {type: string}
                  method: {type: string}
                  remote_addr: {type: string}
                type: object
          description: ""
  /info/database:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  atime: {type: integer}
                  ctime: {type: integer}
                  earliest_timestamp: {type: number}
                  earliest_timestamp_disk: {type: number}
                  mode: {type: string}
                  mtime: {type: integer}
                  owner:
                    properties:
                      group:
                        properties:
                          gid: {type: integer}
                          name: {type: string}
                        type: object
                      user:
                        properties:
                          info: {type: string}
                          name: {type: string}
                          uid: {type: integer}
                        type: object
                    type: object
                  queries: {type: integer}
                  queries_disk: {type: integer}
                  size: {type: integer}
                  sqlite_version: {type: string}
                  type: {type: string}
                type: object
          description: ""
  /info/ftl:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  ftl:
                    properties:
                      '%cpu': {type: number}
                      '%mem': {type: number}
                      allow_destructive: {type: boolean}
                      clients:
                        properties:
                          active: {type: integer}
                          total: {type: integer}
                        type: object
                      database:
                        properties:
                          antigravity: {type: integer}
                          clients: {type: integer}
                          domains:
                            properties:
                              allowed:
                                properties:
                                  enabled: {type: integer}
                                  total: {type: integer}
                                type: object
                              denied:
                                properties:
                                  enabled: {type: integer}
                                  total: {type: integer}
                                type: object
                            type: object
                          gravity: {type: integer}
                          groups: {type: integer}
                          lists: {type: integer}
                          regex:
                            properties:
                              allowed:
                                properties:
                                  enabled: {type: integer}
                                  total: {type: integer}
                                type: object
                              denied:
                                properties:
                                  enabled: {type: integer}
                                  total: {type: integer}
                                type: object
                            type: object
                        type: object
                      dnsmasq:
                        properties:
                          bootp: {type: integer}
                          dhcp_ack: {type: integer}
                          dhcp_decline: {type: integer}
                          dhcp_discover: {type: integer}
                          dhcp_inform: {type: integer}
                          dhcp_lease_actve: {type: integer}
                          dhcp_lease_unassigned: {type: integer}
                          dhcp_lease_unknown: {type: integer}
                          dhcp_leasequery: {type: integer}
                          dhcp_nak: {type: integer}
                          dhcp_offer: {type: integer}
                          dhcp_release: {type: integer}
                          dhcp_request: {type: integer}
                          dns_auth_answered: {type: integer}
                          dns_cache_inserted: {type: integer}
                          dns_cache_live_freed: {type: integer}
                          dns_local_answered: {type: integer}
                          dns_queries_forwarded: {type: integer}
                          dns_stale_answered: {type: integer}
                          dns_unanswered: {type: integer}
                          dnssec_max_crypto_use: {type: integer}
                          dnssec_max_sig_fail: {type: integer}
                          dnssec_max_work: {type: integer}
                          leases_allocated_4: {type: integer}
                          leases_allocated_6: {type: integer}
                          leases_pruned_4: {type: integer}
                          leases_pruned_6: {type: integer}
                          noanswer: {type: integer}
                          pxe: {type: integer}
                          tcp_connections: {type: integer}
                        type: object
                      pid: {type: integer}
                      privacy_level: {type: integer}
                      query_frequency: {type: number}
                      uptime: {type: number}
                    type: object
                type: object
          description: ""
        "401": {description: ""}
  /info/host:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  host:
                    properties:
                      dmi:
                        properties:
                          bios:
                            properties:
                              vendor: {nullable: true, type: string}
                            type: object
                          board:
                            properties:
                              name: {nullable: true, type: string}
                              vendor: {nullable: true, type: string}
                              version: {nullable: true, type: string}
                            type: object
                          product:
                            properties:
                              family: {nullable: true, type: string}
                              name: {nullable: true, type: string}
                              version: {nullable: true, type: string}
                            type: object
                          sys:
                            properties:
                              vendor: {nullable: true, type: string}
                            type: object
                        type: object
                      model: {nullable: true, type: string}
                      uname:
                        properties:
                          domainname: {type: string}
                          machine: {type: string}
                          nodename: {type: string}
                          release: {type: string}
                          sysname: {type: string}
                          version: {type: string}
                        type: object
                    type: object
                type: object
          description: ""
        "401": {description: ""}
  /info/login:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  dns: {type: boolean}
                  https_port: {type: integer}
                type: object
          description: ""
  /info/messages:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  messages:
                    items:
                      properties:
                        html: {type: string}
                        id: {type: integer}
                        plain: {type: string}
                        timestamp: {type: number}
                        type: {type: string}
                      type: object
                    type: array
                type: object
          description: ""
  /info/messages/count:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  count: {type: integer}
                type: object
          description: ""
  /info/messages/{message_id}:
    delete:
      parameters:
        - in: path
          name: message_id
          required: true
          schema: {type: integer}
      responses:
        "204": {description: ""}
        "400": {description: ""}
        "401": {description: ""}
        "404": {description: ""}
  /info/metrics:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  metrics:
                    properties:
                      dhcp:
                        properties:
                          ack: {type: integer}
                          bootp: {type: integer}
                          decline: {type: integer}
                          discover: {type: integer}
                          inform: {type: integer}
                          leases:
                            properties:
                              allocated_4: {type: integer}
                              allocated_6: {type: integer}
                              pruned_4: {type: integer}
                              pruned_6: {type: integer}
                            type: object
                          nak: {type: integer}
                          noanswer: {type: integer}
                          offer: {type: integer}
                          pxe: {type: integer}
                          release: {type: integer}
                          request: {type: integer}
                        type: object
                      dns:
                        properties:
                          cache:
                            properties:
                              content:
                                items:
                                  properties:
                                    count:
                                      properties:
                                        stale: {type: integer}
                                        valid: {type: integer}
                                      type: object
                                    name: {type: string}
                                    type: {type: integer}
                                  type: object
                                type: array
                              evicted: {type: integer}
                              expired: {type: integer}
                              immortal: {type: integer}
                              inserted: {type: integer}
                              size: {type: integer}
                            type: object
                          replies:
                            properties:
                              auth: {type: integer}
                              forwarded: {type: integer}
                              local: {type: integer}
                              optimized: {type: integer}
                              sum: {type: integer}
                              unanswered: {type: integer}
                            type: object
                        type: object
                    type: object
                type: object
          description: ""
        "401": {description: ""}
  /info/sensors:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  sensors:
                    properties:
                      cpu_temp: {nullable: true, type: number}
                      hot_limit: {type: number}
                      list:
                        items:
                          properties:
                            name: {nullable: true, type: string}
                            path: {type: string}
                            source: {type: string}
                            temps:
                              items:
                                properties:
                                  crit: {nullable: true, type: number}
                                  max: {nullable: true, type: number}
                                  name: {nullable: true, type: string}
                                  sensor: {type: string}
                                  value: {type: number}
                                type: object
                              type: array
                          type: object
                        type: array
                      unit: {type: string}
                    type: object
                type: object
          description: ""
        "401": {description: ""}
  /info/system:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  system:
                    properties:
                      cpu:
                        properties:
                          '%cpu': {type: number}
                          load:
                            properties:
                              percent:
                                items: {type: number}
                                type: array
                              raw:
                                items: {type: number}
                                type: array
                            type: object
                          nprocs: {type: integer}
                        type: object
                      ftl:
                        properties:
                          '%cpu': {type: number}
                          '%mem': {type: number}
                        type: object
                      memory:
                        properties:
                          ram:
                            properties:
                              '%used': {type: number}
                              available: {type: integer}
                              free: {type: integer}
                              total: {type: integer}
                              used: {type: integer}
                            type: object
                          swap:
                            properties:
                              '%used': {type: number}
                              free: {type: integer}
                              total: {type: integer}
                              used: {type: integer}
                            type: object
                        type: object
                      procs: {type: integer}
                      uptime: {type: integer}
                    type: object
                type: object
          description: ""
        "401": {description: ""}
  /info/version:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  version:
                    properties:
                      core:
                        properties:
                          local:
                            properties:
                              branch: {nullable: true, type: string}
                              hash: {nullable: true, type: string}
                              version: {nullable: true, type: string}
                            type: object
                          remote:
                            properties:
                              hash: {nullable: true, type: string}
                              version: {nullable: true, type: string}
                            type: object
                        type: object
                      docker:
                        properties:
                          local: {nullable: true, type: string}
                          remote: {nullable: true, type: string}
                        type: object
                      ftl:
                        properties:
                          local:
                            properties:
                              branch: {nullable: true, type: string}
                              date: {nullable: true, type: string}
                              hash: {nullable: true, type: string}
                              version: {nullable: true, type: string}
                            type: object
                          remote:
                            properties:
                              hash: {nullable: true, type: string}
                              version: {nullable: true, type: string}
                            type: object
                        type: object
                      web:
                        properties:
                          local:
                            properties:
                              branch: {nullable: true, type: string}
                              hash: {nullable: true, type: string}
                              version: {nullable: true, type: string}
                            type: object
                          remote:
                            properties:
                              hash: {nullable: true, type: string}
                              version: {nullable: true, type: string}
                            type: object
                        type: object
                    type: object
                type: object
          description: ""
  /lists:
    get:
      parameters:
        - in: query
          name: type
          schema: {enum: [allow, block], type: string}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  lists:
                    items:
                      properties:
                        abp_entries: {type: integer}
                        address: {type: string}
                        comment: {nullable: true, type: string}
                        date_added: {type: integer}
                        date_modified: {type: integer}
                        date_updated: {type: integer}
                        enabled: {default: true, type: boolean}
                        groups:
                          items: {type: integer}
                          type: array
                        id: {type: integer}
                        invalid_domains: {type: integer}
                        number: {type: integer}
                        status: {type: integer}
                        type: {enum: [allow, block], type: string}
                      type: object
                    type: array
                type: object
          description: ""
        "401": {description: ""}
    post:
      parameters:
        - in: query
          name: type
          required: true
          schema: {enum: [allow, block], type: string}
      requestBody:
        content:
          application/json:
            schema:
              properties:
                address:
                  oneOf:
                    - {type: string}
                    - items: {type: string}
                      type: array
                comment: {nullable: true, type: string}
                enabled: {default: true, type: boolean}
                groups:
                  items: {type: integer}
                  type: array
              type: object
      responses:
        "201":
          content:
            application/json:
              schema:
                properties:
                  lists:
                    items:
                      properties:
                        abp_entries: {type: integer}
                        address: {type: string}
                        comment: {nullable: true, type: string}
                        date_added: {type: integer}
                        date_modified: {type: integer}
                        date_updated: {type: integer}
                        enabled: {default: true, type: boolean}
                        groups:
                          items: {type: integer}
                          type: array
                        id: {type: integer}
                        invalid_domains: {type: integer}
                        number: {type: integer}
                        status: {type: integer}
                        type: {enum: [allow, block], type: string}
                      type: object
                    type: array
                  processed:
                    nullable: true
                    properties:
                      errors:
                        items:
                          properties:
                            error: {type: string}
                            item: {type: string}
                          type: object
                        type: array
                      success:
                        items:
                          properties:
                            item: {type: string}
                          type: object
                        type: array
                    type: object
                type: object
          description: ""
        "400": {description: ""}
        "401": {description: ""}
  /lists/{list}:
    delete:
      parameters:
        - in: path
          name: list
          required: true
          schema: {type: string}
        - in: query
          name: type
          required: true
          schema: {enum: [allow, block], type: string}
      responses:
        "204": {description: ""}
        "400": {description: ""}
        "401": {description: ""}
        "404": {description: ""}
    get:
      parameters:
        - in: path
          name: list
          required: true
          schema: {type: string}
        - in: query
          name: type
          schema: {enum: [allow, block], type: string}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  lists:
                    items:
                      properties:
                        abp_entries: {type: integer}
                        address: {type: string}
                        comment: {nullable: true, type: string}
                        date_added: {type: integer}
                        date_modified: {type: integer}
                        date_updated: {type: integer}
                        enabled: {default: true, type: boolean}
                        groups:
                          items: {type: integer}
                          type: array
                        id: {type: integer}
                        invalid_domains: {type: integer}
                        number: {type: integer}
                        status: {type: integer}
                        type: {enum: [allow, block], type: string}
                      type: object
                    type: array
                type: object
          description: ""
        "401": {description: ""}
    put:
      parameters:
        - in: path
          name: list
          required: true
          schema: {type: string}
        - in: query
          name: type
          required: true
          schema: {enum: [allow, block], type: string}
      requestBody:
        content:
          application/json:
            schema:
              properties:
                comment: {nullable: true, type: string}
                enabled: {default: true, type: boolean}
                groups:
                  items: {type: integer}
                  type: array
                type: {enum: [allow, block], type: string}
              type: object
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  lists:
                    items:
                      properties:
                        abp_entries: {type: integer}
                        address: {type: string}
                        comment: {nullable: true, type: string}
                        date_added: {type: integer}
                        date_modified: {type: integer}
                        date_updated: {type: integer}
                        enabled: {default: true, type: boolean}
                        groups:
                          items: {type: integer}
                          type: array
                        id: {type: integer}
                        invalid_domains: {type: integer}
                        number: {type: integer}
                        status: {type: integer}
                        type: {enum: [allow, block], type: string}
                      type: object
                    type: array
                  processed:
                    nullable: true
                    properties:
                      errors:
                        items:
                          properties:
                            error: {type: string}
                            item: {type: string}
                          type: object
                        type: array
                      success:
                        items:
                          properties:
                            item: {type: string}
                          type: object
                        type: array
                    type: object
                type: object
          description: ""
        "400": {description: ""}
        "401": {description: ""}
  /lists:batchDelete:
    post:
      requestBody:
        content:
          application/json:
            schema:
              items:
                properties:
                  item: {type: string}
                  type: {enum: [allow, block], type: string}
                type: object
              type: array
        required: true
      responses:
        "204": {description: ""}
        "400": {description: ""}
        "401": {description: ""}
        "404": {description: ""}
  /logs/dnsmasq:
    get:
      parameters:
        - in: query
          name: nextID
          schema: {type: integer}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  file: {type: string}
                  log:
                    items:
                      properties:
                        message: {type: string}
                        prio: {nullable: true, type: string}
                        timestamp: {type: number}
                      type: object
                    type: array
                  nextID: {type: integer}
                  pid: {type: integer}
                type: object
          description: ""
        "401": {description: ""}
  /logs/ftl:
    get:
      parameters:
        - in: query
          name: nextID
          schema: {type: integer}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  file: {type: string}
                  log:
                    items:
                      properties:
                        message: {type: string}
                        prio: {nullable: true, type: string}
                        timestamp: {type: number}
                      type: object
                    type: array
                  nextID: {type: integer}
                  pid: {type: integer}
                type: object
          description: ""
        "401": {description: ""}
  /logs/webserver:
    get:
      parameters:
        - in: query
          name: nextID
          schema: {type: integer}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  file: {type: string}
                  log:
                    items:
                      properties:
                        message: {type: string}
                        prio: {nullable: true, type: string}
                        timestamp: {type: number}
                      type: object
                    type: array
                  nextID: {type: integer}
                  pid: {type: integer}
                type: object
          description: ""
        "401": {description: ""}
  /network/devices:
    get:
      parameters:
        - in: query
          name: max_devices
          schema: {type: integer}
        - in: query
          name: max_addresses
          schema: {type: integer}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  devices:
                    items:
                      properties:
                        firstSeen: {type: integer}
                        hwaddr: {type: string}
                        id: {type: integer}
                        interface: {type: string}
                        ips:
                          items:
                            properties:
                              ip: {type: string}
                              lastSeen: {type: integer}
                              name: {nullable: true, type: string}
                              nameUpdated: {type: integer}
                            type: object
                          type: array
                        lastQuery: {type: integer}
                        macVendor: {nullable: true, type: string}
                        numQueries: {type: integer}
                      type: object
                    type: array
                type: object
          description: ""
        "401": {description: ""}
  /network/devices/{device_id}:
    delete:
      parameters:
        - in: path
          name: device_id
          required: true
          schema: {type: integer}
      responses:
        "204": {description: ""}
        "400": {description: ""}
        "401": {description: ""}
        "404": {description: ""}
  /network/gateway:
    get:
      parameters:
        - in: query
          name: detailed
          schema: {type: boolean}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  gateway:
                    items:
                      properties:
                        address: {type: string}
                        family: {type: string}
                        interface: {type: string}
                        local:
                          items: {type: string}
                          type: array
                      type: object
                    type: array
                type: object
          description: ""
        "401": {description: ""}
  /network/interfaces:
    get:
      parameters:
        - in: query
          name: detailed
          schema: {type: boolean}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  interfaces:
                    items:
                      properties:
                        address: {type: string}
                        addresses:
                          items:
                            properties:
                              address: {type: string}
                              address_type: {type: string}
                              broadcast: {type: string}
                              broadcast_type: {type: string}
                              cstamp: {type: number}
                              family: {enum: [inet, inet6, link, mpls, bridge, '???'], type: string}
                              flags:
                                items: {type: string}
                                type: array
                              label: {type: string}
                              local: {type: string}
                              local_type: {type: string}
                              prefered: {type: integer}
                              prefixlen: {type: integer}
                              scope: {type: string}
                              tstamp: {type: number}
                              valid: {type: integer}
                            type: object
                          nullable: true
                          type: array
                        broadcast: {type: string}
                        carrier: {type: boolean}
                        flags:
                          items: {type: string}
                          type: array
                        name: {type: string}
                        perm_address: {type: string}
                        proto_down: {type: boolean}
                        speed: {nullable: true, type: integer}
                        state: {type: string}
                        stats:
                          properties:
                            rx_bytes:
                              properties:
                                unit: {type: string}
                                value: {type: number}
                              type: object
                            tx_bytes:
                              properties:
                                unit: {type: string}
                                value: {type: number}
                              type: object
                          type: object
                        type: {type: string}
                      type: object
                    type: array
                type: object
          description: ""
        "401": {description: ""}
  /network/routes:
    get:
      parameters:
        - in: query
          name: detailed
          schema: {type: boolean}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  routes:
                    items:
                      properties:
                        dst: {type: string}
                        family: {enum: [inet, inet6, link, mpls, bridge, '???'], type: string}
                        flags:
                          items: {type: string}
                          type: array
                        gateway: {type: string}
                        iif: {type: string}
                        oif: {type: string}
                        pref: {type: integer}
                        prefsrc: {type: string}
                        priority: {type: integer}
                        protocol: {type: string}
                        scope: {type: string}
                        src: {type: string}
                        table: {type: integer}
                        type: {type: string}
                      type: object
                    type: array
                type: object
          description: ""
        "401": {description: ""}
  /padd:
    get:
      parameters:
        - in: query
          name: full
          schema: {type: boolean}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  '%cpu': {type: number}
                  '%mem': {type: number}
                  active_clients: {type: integer}
                  blocking: {type: string}
                  cache:
                    properties:
                      evicted: {type: integer}
                      inserted: {type: integer}
                      size: {type: integer}
                    type: object
                  config:
                    properties:
                      dhcp_active: {type: boolean}
                      dhcp_end: {type: string}
                      dhcp_ipv6: {type: boolean}
                      dhcp_start: {type: string}
                      dns_dnssec: {type: boolean}
                      dns_domain: {type: string}
                      dns_num_upstreams: {type: integer}
                      dns_port: {type: integer}
                      dns_revServer_active: {type: boolean}
                      privacy_level: {type: integer}
                    type: object
                  gravity_size: {type: integer}
                  host_model: {nullable: true, type: string}
                  iface:
                    properties:
                      v4:
                        properties:
                          addr: {nullable: true, type: string}
                          gw_addr: {nullable: true, type: string}
                          name: {type: string}
                          num_addrs: {type: integer}
                          rx_bytes:
                            properties:
                              unit: {type: string}
                              value: {type: number}
                            type: object
                          tx_bytes:
                            properties:
                              unit: {type: string}
                              value: {type: number}
                            type: object
                        type: object
                      v6:
                        properties:
                          addr: {nullable: true, type: string}
                          gw_addr: {nullable: true, type: string}
                          name: {type: string}
                          num_addrs: {type: integer}
                        type: object
                    type: object
                  node_name: {type: string}
                  pid: {type: integer}
                  queries:
                    properties:
                      blocked: {type: integer}
                      percent_blocked: {type: number}
                      query_frequency: {type: number}
                      total: {type: integer}
                    type: object
                  recent_blocked: {nullable: true, type: string}
                  sensors:
                    properties:
                      cpu_temp: {nullable: true, type: number}
                      hot_limit: {type: number}
                      unit: {type: string}
                    type: object
                  system:
                    properties:
                      cpu:
                        properties:
                          '%cpu': {type: number}
                          load:
                            properties:
                              percent:
                                items: {type: number}
                                type: array
                              raw:
                                items: {type: number}
                                type: array
                            type: object
                          nprocs: {type: integer}
                        type: object
                      ftl:
                        properties:
                          '%cpu': {type: number}
                          '%mem': {type: number}
                        type: object
                      memory:
                        properties:
                          ram:
                            properties:
                              '%used': {type: number}
                              available: {type: integer}
                              free: {type: integer}
                              total: {type: integer}
                              used: {type: integer}
                            type: object
                          swap:
                            properties:
                              '%used': {type: number}
                              free: {type: integer}
                              total: {type: integer}
                              used: {type: integer}
                            type: object
                        type: object
                      procs: {type: integer}
                      uptime: {type: integer}
                    type: object
                  top_blocked: {nullable: true, type: string}
                  top_client: {nullable: true, type: string}
                  top_domain: {nullable: true, type: string}
                  version:
                    properties:
                      core:
                        properties:
                          local:
                            properties:
                              branch: {nullable: true, type: string}
                              hash: {nullable: true, type: string}
                              version: {nullable: true, type: string}
                            type: object
                          remote:
                            properties:
                              hash: {nullable: true, type: string}
                              version: {nullable: true, type: string}
                            type: object
                        type: object
                      docker:
                        properties:
                          local: {nullable: true, type: string}
                          remote: {nullable: true, type: string}
                        type: object
                      ftl:
                        properties:
                          local:
                            properties:
                              branch: {nullable: true, type: string}
                              date: {nullable: true, type: string}
                              hash: {nullable: true, type: string}
                              version: {nullable: true, type: string}
                            type: object
                          remote:
                            properties:
                              hash: {nullable: true, type: string}
                              version: {nullable: true, type: string}
                            type: object
                        type: object
                      web:
                        properties:
                          local:
                            properties:
                              branch: {nullable: true, type: string}
                              hash: {nullable: true, type: string}
                              version: {nullable: true, type: string}
                            type: object
                          remote:
                            properties:
                              hash: {nullable: true, type: string}
                              version: {nullable: true, type: string}
                            type: object
                        type: object
                    type: object
                type: object
          description: ""
        "401": {description: ""}
  /queries:
    get:
      parameters:
        - in: query
          name: from
          schema: {type: number}
        - in: query
          name: until
          schema: {type: number}
        - in: query
          name: length
          schema: {type: integer}
        - in: query
          name: start
          schema: {type: integer}
        - in: query
          name: cursor
          schema: {type: integer}
        - in: query
          name: domain
          schema: {type: string}
        - in: query
          name: client_ip
          schema: {type: string}
        - in: query
          name: client_name
          schema: {type: string}
        - in: query
          name: upstream
          schema: {type: string}
        - in: query
          name: type
          schema: {type: string}
        - in: query
          name: status
          schema: {type: string}
        - in: query
          name: reply
          schema: {type: string}
        - in: query
          name: dnssec
          schema: {type: string}
        - in: query
          name: disk
          schema: {default: false, type: boolean}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  cursor: {type: integer}
                  draw: {type: integer}
                  earliest_timestamp: {type: number}
                  earliest_timestamp_disk: {type: number}
                  queries:
                    items:
                      properties:
                        client:
                          properties:
                            ip: {type: string}
                            name: {nullable: true, type: string}
                          type: object
                        cname: {nullable: true, type: string}
                        dnssec: {nullable: true, type: string}
                        domain: {type: string}
                        ede:
                          properties:
                            code: {type: integer}
                            text: {nullable: true, type: string}
                          type: object
                        id: {type: integer}
                        list_id: {nullable: true, type: integer}
                        reply:
                          properties:
                            time: {type: number}
                            type: {nullable: true, type: string}
                          type: object
                        status: {nullable: true, type: string}
                        time: {type: number}
                        type: {type: string}
                        upstream: {nullable: true, type: string}
                      type: object
                    type: array
                  recordsFiltered: {type: integer}
                  recordsTotal: {type: integer}
                type: object
          description: ""
        "401": {description: ""}
  /queries/suggestions:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  suggestions:
                    properties:
                      client_ip:
                        items: {type: string}
                        type: array
                      client_name:
                        items: {type: string}
                        type: array
                      dnssec:
                        items: {type: string}
                        type: array
                      domain:
                        items: {type: string}
                        type: array
                      reply:
                        items: {type: string}
                        type: array
                      status:
                        items: {type: string}
                        type: array
                      type:
                        items: {type: string}
                        type: array
                      upstream:
                        items: {type: string}
                        type: array
                    type: object
                type: object
          description: ""
        "401": {description: ""}
  /search/{domain}:
    get:
      parameters:
        - in: path
          name: domain
          required: true
          schema: {type: string}
        - in: query
          name: partial
          schema: {default: false, type: boolean}
        - in: query
          name: N
          schema: {type: integer}
        - in: query
          name: debug
          schema: {default: false, type: boolean}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  search:
                    properties:
                      domains:
                        items:
                          properties:
                            comment: {nullable: true, type: string}
                            date_added: {type: integer}
                            date_modified: {type: integer}
                            domain: {type: string}
                            enabled: {type: boolean}
                            groups:
                              items: {type: integer}
                              type: array
                            id: {type: integer}
                            kind: {enum: [exact, regex], type: string}
                            type: {enum: [allow, deny], type: string}
                          type: object
                        type: array
                      gravity:
                        items:
                          properties:
                            abp_entries: {type: integer}
                            address: {type: string}
                            comment: {nullable: true, type: string}
                            date_added: {type: integer}
                            date_modified: {type: integer}
                            date_updated: {type: integer}
                            domain: {type: string}
                            enabled: {type: boolean}
                            groups:
                              items: {type: integer}
                              type: array
                            id: {type: integer}
                            invalid_domains: {type: integer}
                            number: {type: integer}
                            status: {type: integer}
                            type: {enum: [allow, block], type: string}
                          type: object
                        type: array
                      parameters:
                        properties:
                          N: {type: integer}
                          debug: {type: boolean}
                          domain: {type: string}
                          partial: {type: boolean}
                        type: object
                      results:
                        properties:
                          domains:
                            properties:
                              exact: {type: integer}
                              regex: {type: integer}
                            type: object
                          gravity:
                            properties:
                              allow: {type: integer}
                              block: {type: integer}
                            type: object
                          total: {type: integer}
                        type: object
                    type: object
                type: object
          description: ""
        "401": {description: ""}
  /stats/database/query_types:
    get:
      parameters:
        - in: query
          name: from
          required: true
          schema: {type: integer}
        - in: query
          name: until
          required: true
          schema: {type: integer}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  types:
                    properties:
                      A: {type: integer}
                      AAAA: {type: integer}
                      ANY: {type: integer}
                      DNSKEY: {type: integer}
                      DS: {type: integer}
                      HTTPS: {type: integer}
                      MX: {type: integer}
                      NAPTR: {type: integer}
                      NS: {type: integer}
                      OTHER: {type: integer}
                      PTR: {type: integer}
                      RRSIG: {type: integer}
                      SOA: {type: integer}
                      SRV: {type: integer}
                      SVCB: {type: integer}
                      TXT: {type: integer}
                    type: object
                type: object
          description: ""
        "401": {description: ""}
  /stats/database/summary:
    get:
      parameters:
        - in: query
          name: from
          required: true
          schema: {type: integer}
        - in: query
          name: until
          required: true
          schema: {type: integer}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  percent_blocked: {type: number}
                  sum_blocked: {type: integer}
                  sum_queries: {type: integer}
                  total_clients: {type: integer}
                type: object
          description: ""
        "401": {description: ""}
  /stats/database/top_clients:
    get:
      parameters:
        - in: query
          name: from
          required: true
          schema: {type: integer}
        - in: query
          name: until
          required: true
          schema: {type: integer}
        - in: query
          name: blocked
          schema: {type: boolean}
        - in: query
          name: count
          schema: {type: integer}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  blocked_queries: {type: integer}
                  clients:
                    items:
                      properties:
                        count: {type: integer}
                        ip: {type: string}
                        name: {type: string}
                      type: object
                    type: array
                  total_queries: {type: integer}
                type: object
          description: ""
        "401": {description: ""}
  /stats/database/top_domains:
    get:
      parameters:
        - in: query
          name: from
          required: true
          schema: {type: integer}
        - in: query
          name: until
          required: true
          schema: {type: integer}
        - in: query
          name: blocked
          schema: {type: boolean}
        - in: query
          name: count
          schema: {type: integer}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  blocked_queries: {type: integer}
                  domains:
                    items:
                      properties:
                        count: {type: integer}
                        domain: {type: string}
                      type: object
                    type: array
                  total_queries: {type: integer}
                type: object
          description: ""
        "401": {description: ""}
  /stats/database/upstreams:
    get:
      parameters:
        - in: query
          name: from
          required: true
          schema: {type: integer}
        - in: query
          name: until
          required: true
          schema: {type: integer}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  forwarded_queries: {type: integer}
                  total_queries: {type: integer}
                  upstreams:
                    items:
                      properties:
                        count: {type: integer}
                        ip: {nullable: true, type: string}
                        name: {nullable: true, type: string}
                        port: {type: integer}
                        statistics:
                          properties:
                            response: {type: number}
                            variance: {type: number}
                          type: object
                      type: object
                    type: array
                type: object
          description: ""
        "401": {description: ""}
  /stats/query_types:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  types:
                    properties:
                      A: {type: integer}
                      AAAA: {type: integer}
                      ANY: {type: integer}
                      DNSKEY: {type: integer}
                      DS: {type: integer}
                      HTTPS: {type: integer}
                      MX: {type: integer}
                      NAPTR: {type: integer}
                      NS: {type: integer}
                      OTHER: {type: integer}
                      PTR: {type: integer}
                      RRSIG: {type: integer}
                      SOA: {type: integer}
                      SRV: {type: integer}
                      SVCB: {type: integer}
                      TXT: {type: integer}
                    type: object
                type: object
          description: ""
        "401": {description: ""}
  /stats/recent_blocked:
    get:
      parameters:
        - in: query
          name: count
          schema: {type: integer}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  blocked:
                    items: {type: string}
                    type: array
                type: object
          description: ""
        "401": {description: ""}
  /stats/summary:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  clients:
                    properties:
                      active: {type: integer}
                      total: {type: integer}
                    type: object
                  gravity:
                    properties:
                      domains_being_blocked: {type: integer}
                      last_update: {type: integer}
                    type: object
                  queries:
                    properties:
                      blocked: {type: integer}
                      cached: {type: integer}
                      forwarded: {type: integer}
                      frequency: {type: number}
                      percent_blocked: {type: number}
                      replies:
                        properties:
                          BLOB: {type: integer}
                          CNAME: {type: integer}
                          DNSSEC: {type: integer}
                          DOMAIN: {type: integer}
                          IP: {type: integer}
                          NODATA: {type: integer}
                          NONE: {type: integer}
                          NOTIMP: {type: integer}
                          NXDOMAIN: {type: integer}
                          OTHER: {type: integer}
                          REFUSED: {type: integer}
                          RRNAME: {type: integer}
                          SERVFAIL: {type: integer}
                          UNKNOWN: {type: integer}
                        type: object
                      status:
                        properties:
                          CACHE: {type: integer}
                          CACHE_STALE: {type: integer}
                          DBBUSY: {type: integer}
                          DENYLIST: {type: integer}
                          DENYLIST_CNAME: {type: integer}
                          EXTERNAL_BLOCKED_EDE15: {type: integer}
                          EXTERNAL_BLOCKED_IP: {type: integer}
                          EXTERNAL_BLOCKED_NULL: {type: integer}
                          EXTERNAL_BLOCKED_NXRA: {type: integer}
                          FORWARDED: {type: integer}
                          GRAVITY: {type: integer}
                          GRAVITY_CNAME: {type: integer}
                          IN_PROGRESS: {type: integer}
                          REGEX: {type: integer}
                          REGEX_CNAME: {type: integer}
                          RETRIED: {type: integer}
                          RETRIED_DNSSEC: {type: integer}
                          SPECIAL_DOMAIN: {type: integer}
                          UNKNOWN: {type: integer}
                        type: object
                      total: {type: integer}
                      types:
                        properties:
                          A: {type: integer}
                          AAAA: {type: integer}
                          ANY: {type: integer}
                          DNSKEY: {type: integer}
                          DS: {type: integer}
                          HTTPS: {type: integer}
                          MX: {type: integer}
                          NAPTR: {type: integer}
                          NS: {type: integer}
                          OTHER: {type: integer}
                          PTR: {type: integer}
                          RRSIG: {type: integer}
                          SOA: {type: integer}
                          SRV: {type: integer}
                          SVCB: {type: integer}
                          TXT: {type: integer}
                        type: object
                      unique_domains: {type: integer}
                    type: object
                type: object
          description: ""
        "401": {description: ""}
  /stats/top_clients:
    get:
      parameters:
        - in: query
          name: blocked
          schema: {type: boolean}
        - in: query
          name: count
          schema: {type: integer}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  blocked_queries: {type: integer}
                  clients:
                    items:
                      properties:
                        count: {type: integer}
                        ip: {type: string}
                        name: {type: string}
                      type: object
                    type: array
                  total_queries: {type: integer}
                type: object
          description: ""
        "401": {description: ""}
  /stats/top_domains:
    get:
      parameters:
        - in: query
          name: blocked
          schema: {type: boolean}
        - in: query
          name: count
          schema: {type: integer}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  blocked_queries: {type: integer}
                  domains:
                    items:
                      properties:
                        count: {type: integer}
                        domain: {type: string}
                      type: object
                    type: array
                  total_queries: {type: integer}
                type: object
          description: ""
        "401": {description: ""}
  /stats/upstreams:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  forwarded_queries: {type: integer}
                  total_queries: {type: integer}
                  upstreams:
                    items:
                      properties:
                        count: {type: integer}
                        ip: {nullable: true, type: string}
                        name: {nullable: true, type: string}
                        port: {type: integer}
                        statistics:
                          properties:
                            response: {type: number}
                            variance: {type: number}
                          type: object
                      type: object
                    type: array
                type: object
          description: ""
        "401": {description: ""}
  /teleporter:
    get:
      responses:
        "200":
          content:
            application/zip:
              schema: {type: string}
          description: ""
        "401": {description: ""}
    post:
      requestBody:
        content:
          multipart/form-data:
            schema:
              properties:
                file: {type: string}
                import:
                  nullable: true
                  properties:
                    config: {type: boolean}
                    dhcp_leases: {type: boolean}
                    gravity:
                      properties:
                        adlist: {type: boolean}
                        adlist_by_group: {type: boolean}
                        client: {type: boolean}
                        client_by_group: {type: boolean}
                        domainlist: {type: boolean}
                        domainlist_by_group: {type: boolean}
                        group: {type: boolean}
                      type: object
                  type: object
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  processed:
                    items: {type: string}
                    type: array
                type: object
          description: ""
        "400": {description: ""}
        "401": {description: ""}
